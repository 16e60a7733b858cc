import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Report } from '../linter/finding';
import { readText } from '../workspace/files';
import { pathKey } from './paths';
import type { Services } from './services';
import { uriOf } from './uris';

export interface FileResult {
  readonly document: TextDocument;
  readonly report: Report;
}

/** Editors do not count a byte order mark as a column. */
export async function readAsInEditor(path: string): Promise<string> {
  return (await readText(path)).replace(/^\ufeff/, '');
}

/** Checks files as the disk has them. Those with findings are remembered until their text, a source, the settings or the model change. */
export class ClosedFiles {
  private known = new Map<string, FileResult>();

  constructor(private readonly services: Services) {
    for (const onDidChange of [
      services.settings.onDidChange,
      services.projects.onDidChange,
      services.checks.onDidChangeSource,
    ])
      onDidChange(() => (this.known = new Map()));
  }

  /** Reads the file in any case, but checks it only if its text `mayMatter`. */
  async check(
    path: string,
    signal: AbortSignal,
    mayMatter: (text: string) => boolean = () => true,
  ): Promise<FileResult | undefined> {
    const text = await readAsInEditor(path);
    // A result for settings that change meanwhile goes into the map that is thrown away.
    const { known } = this,
      key = pathKey(path);
    if (known.get(key)?.document.getText() === text) return known.get(key);
    known.delete(key);
    const newDocument = (): TextDocument => TextDocument.create(uriOf(path), '', 0, text);
    const checked = mayMatter(text) ? await this.services.checks.check(newDocument(), signal) : undefined;
    // The document that was checked would keep its reader alive, and all that it has read.
    const result = checked && { document: newDocument(), report: checked.report };
    if (result && result.report.findings.length > 0) known.set(key, result);
    return result;
  }
}
