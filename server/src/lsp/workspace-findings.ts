import { basename } from 'node:path';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { comparable, type Findings } from '../linter/groups';
import { append } from '../text/append';
import { type FileResult, readAsInEditor } from './closed-files';
import type { WorkspaceCheck } from './commands/check-workspace';
import { pathKey } from './paths';
import type { Task } from './progress';
import type { Services } from './services';
import { containerOf } from './uris';

export interface DocumentFindings extends Findings {
  readonly document: TextDocument;
  /** The file, if the editor does not have it open. */
  readonly closedPath?: string;
}

function findingsOf(result: FileResult | undefined, closedPath?: string): DocumentFindings[] {
  if (!result) return [];
  const { document, report } = result;
  return [{ document, closedPath, text: document.getText(), findings: report.findings }];
}

/** The findings of many files. What is open counts as the editor has it, saved or not. */
export class WorkspaceFindings {
  constructor(
    private readonly services: Services,
    private readonly workspace: WorkspaceCheck,
  ) {}

  /** Quickly: those of the last check of the workspace, with closed files as they are shown. */
  async recall(): Promise<DocumentFindings[]> {
    return this.gather(this.workspace.files, async path => this.workspace.recall(path));
  }

  /** With closed files as they are now. Those that lack the `wanted` text, or cannot be read as text, are left out. */
  async search(paths: readonly string[], wanted: string, { signal, report }: Task): Promise<DocumentFindings[]> {
    return this.gather(paths, (path, index) => {
      report(index / paths.length, basename(path));
      return this.workspace.closedFiles
        .check(path, signal, text => comparable(text).includes(wanted))
        .catch(() => undefined)
        .finally(() => signal.throwIfAborted());
    });
  }

  async inOpen(uri: string): Promise<DocumentFindings[]> {
    return findingsOf(await this.services.checks.resultFor(uri));
  }

  /** Whether none has been edited, opened or closed since. */
  async areCurrent(files: readonly DocumentFindings[]): Promise<boolean> {
    for (const { closedPath, text } of files)
      if (closedPath && (await readAsInEditor(closedPath).catch(() => undefined)) !== text) return false;
    const open = this.openByFile();
    return files.every(({ document, closedPath, text }) =>
      closedPath
        ? !open.has(pathKey(closedPath))
        : this.services.documents.get(document.uri) === document && document.getText() === text,
    );
  }

  private async gather(
    paths: readonly string[],
    whenClosed: (path: string, index: number) => Promise<FileResult | undefined>,
  ): Promise<DocumentFindings[]> {
    const [open, files] = [this.openByFile(), [] as DocumentFindings[]];
    for (const [index, path] of paths.entries()) {
      const uris = open.get(pathKey(path));
      if (!uris) files.push(...findingsOf(await whenClosed(path, index), path));
      for (const uri of uris ?? []) files.push(...(await this.inOpen(uri)));
    }
    return files;
  }

  /** A notebook is open as its cells. */
  private openByFile(): Map<string, string[]> {
    const open = new Map<string, string[]>();
    for (const uri of this.services.documents.keys()) {
      const path = containerOf(uri);
      if (path) append(open, pathKey(path), uri);
    }
    return open;
  }
}
