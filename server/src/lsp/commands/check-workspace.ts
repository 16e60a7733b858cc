import { basename, sep } from 'node:path';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { DidChangeWatchedFilesNotification, FileChangeType, type FileEvent } from 'vscode-languageserver/node';
import type { Report } from '../../linter/finding';
import { FileError } from '../../workspace/files';
import { isWordFile, OLD_WORD_FILE } from '../../workspace/word-files';
import { ClosedFiles, type FileResult } from '../closed-files';
import { diagnosticOf } from '../diagnostics';
import { isSamePath, pathKey } from '../paths';
import type { Services } from '../services';
import { pathOf, uriOf } from '../uris';
import { reportUnreadable, requireRoot, type CommandContext } from './command';
import { checkWordFile } from './word';

export interface WorkspaceSummary {
  /** Those that hold Bangla. */
  files: number;
  words: number;
  findings: number;
  /** Files with Bangla that were passed over for their format. */
  unknownFormats: number;
  readonly unreadable: string[];
}

/** Publishes the findings of files that are not open, and from then on keeps them true to the files, the settings and the model. */
export class WorkspaceCheck {
  /** The checked files with Bangla, by their path's key. */
  private readonly checked = new Map<string, string>();
  /** The findings that were published, by the same key. */
  private readonly shown = new Map<string, FileResult>();
  private update = new AbortController();
  private watchesFiles = false;
  private folders: readonly string[] = [];
  readonly closedFiles: ClosedFiles;

  constructor(private readonly services: Services) {
    this.closedFiles = new ClosedFiles(services);
    const { client, documents, settings, projects, checks } = services;
    documents.onDidOpen(({ document }) => this.publish(pathOf(document.uri) ?? ''));
    documents.onDidClose(({ document }) => this.recheck([pathOf(document.uri) ?? '']));
    projects.onDidChangeFiles(events => this.follow(events).catch(error => client.logError('Following files', error)));
    checks.onDidChangeSource(uris => this.recheck(uris.flatMap(uri => pathOf(uri) ?? [])));
    for (const onDidChange of [settings.onDidChange, projects.onDidChange]) onDidChange(() => this.recheckAll());
  }

  /** Those with Bangla, since the last run. */
  get files(): string[] {
    return [...this.checked.values()];
  }

  /** The findings that are shown for a closed file. */
  recall(path: string): FileResult | undefined {
    return this.shown.get(pathKey(path));
  }

  async run(context: CommandContext): Promise<WorkspaceSummary> {
    const { client, messages, withProgress } = context;
    this.folders = foldersOf(context);
    const summary: WorkspaceSummary = { files: 0, words: 0, findings: 0, unknownFormats: 0, unreadable: [] };
    this.watchFiles();
    await withProgress(messages.checking, async ({ signal, report }) => {
      const found = await filesIn(this.folders, summary);
      for (const [key, path] of this.checked) if (!found.has(key)) this.forget(path);

      for (const [index, path] of [...found.values()].entries()) {
        signal.throwIfAborted();
        report(index / found.size, basename(path));
        try {
          const { words = 0, findings = [] } = (await this.checkFile(path, signal)) ?? {};
          summary.files += Math.sign(words);
          summary.words += words;
          summary.findings += findings.length;
        } catch (error) {
          signal.throwIfAborted();
          summary.unreadable.push((error instanceof FileError ? error : new FileError(path, error)).message);
        }
      }
    });
    reportUnreadable(context, summary.unreadable);
    const passedOver = summary.unknownFormats > 0 ? ` ${messages.unknownFormats(summary.unknownFormats)}` : '';
    client.show(messages.checked(summary.words, summary.files, summary.findings) + passedOver);
    return summary;
  }

  /** An open file is checked as the editor has it, and its diagnostics are already being served. */
  private async checkFile(path: string, signal: AbortSignal): Promise<Report | undefined> {
    const { checks, projects } = this.services;
    const uri = uriOf(path);
    if (projects.for(uri).ignores(path)) return this.publish(path);
    const open = this.openDocument(path);
    const result = await (open
      ? checks.resultFor(open.uri)
      : isWordFile(path)
        ? checkWordFile(this.services, path, signal)
        : this.closedFiles.check(path, signal));
    if (result) this.checked.set(pathKey(path), path);
    if (!open && !this.openDocument(path)) this.publish(path, result);
    return result?.report;
  }

  private openDocument(path: string): TextDocument | undefined {
    return this.services.documents.all().find(({ uri }) => isSamePath(pathOf(uri), path));
  }

  private publish(path: string, result?: FileResult): undefined {
    const diagnostics = result?.report.findings.map(finding => diagnosticOf(result.document, finding)) ?? [];
    const key = pathKey(path);
    const uri = this.shown.get(key)?.document.uri ?? uriOf(path);
    const wasShown = this.shown.delete(key);
    if (result && diagnostics.length > 0) this.shown.set(key, result);
    if (wasShown || diagnostics.length > 0) void this.services.connection.sendDiagnostics({ uri, diagnostics });
  }

  private forget(path: string): void {
    this.checked.delete(pathKey(path));
    this.publish(path);
  }

  /** Editors report a renamed or deleted folder as one event, and say nothing of its files. */
  private async follow(events: readonly FileEvent[]): Promise<void> {
    const keysOf = (some: readonly FileEvent[]): string[] =>
      some.flatMap(({ uri }) => pathOf(uri) ?? []).map(path => pathKey(path));
    const deleted = keysOf(events.filter(({ type }) => type === FileChangeType.Deleted));
    const gone = [...this.checked].filter(([key]) =>
      deleted.some(folder => key === folder || key.startsWith(folder + sep)),
    );
    const created = keysOf(events.filter(({ type }) => type === FileChangeType.Created));
    await this.recheck([...new Set([...keysOf(events), ...gone.map(([key]) => key)])], created);
  }

  private recheckAll(): void {
    this.update.abort();
    this.update = new AbortController();
    void this.recheck(this.files);
  }

  private async recheck(paths: readonly string[], created: readonly string[] = []): Promise<void> {
    const { signal } = this.update;
    const lostNames = new Set<string>();
    for (const given of paths) {
      const path = this.checked.get(pathKey(given));
      if (path === undefined || signal.aborted) continue;
      await this.checkFile(path, signal).catch(() => {
        if (signal.aborted) return;
        // A file that has been deleted or cannot be read has no findings any more.
        this.forget(path);
        lostNames.add(basename(path));
      });
    }
    // Any check may miss a file before the editor reports its renaming.
    if (lostNames.size > 0)
      await this.findRenamed(lostNames, created).catch(error =>
        this.services.client.logError('Following files', error),
      );
  }

  /** Whatever was renamed is found again under its own name, or among the keys of the files just created. */
  private async findRenamed(names: ReadonlySet<string>, created: readonly string[]): Promise<void> {
    for (const [key, path] of await filesIn(this.folders))
      if (!this.checked.has(key) && (names.has(basename(path)) || created.includes(key)))
        await this.checkFile(path, new AbortController().signal).catch(() => this.forget(path));
  }

  private watchFiles(): void {
    const { connection, client } = this.services;
    if (this.watchesFiles || !client.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    this.watchesFiles = true;
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
      .catch(error => client.logError('Watching files', error));
  }
}

export function foldersOf(context: CommandContext): readonly string[] {
  return context.projects.folders.length > 0 ? context.projects.folders : [requireRoot(context)];
}

/** The files to check, by their key. What is passed over goes into the summary. */
export async function filesIn(folders: readonly string[], summary?: WorkspaceSummary): Promise<Map<string, string>> {
  const [{ findFiles, LINK_NOT_FOLLOWED }, { thoseWithBangla }] = await Promise.all([
    import('../../workspace/find-files'),
    import('../../workspace/unknown-formats'),
  ]);
  const found = new Map<string, string>(),
    passedOver = new Set<string>();
  for (const folder of folders) {
    const { files, unknown, links, oldWordFiles } = await findFiles([folder], folder);
    for (const path of files) found.set(pathKey(path), path);
    for (const path of unknown) passedOver.add(path);
    for (const link of links) summary?.unreadable.push(`${link}: ${LINK_NOT_FOLLOWED}`);
    for (const path of oldWordFiles) summary?.unreadable.push(`${path}: ${OLD_WORD_FILE}`);
  }
  if (summary) summary.unknownFormats = (await thoseWithBangla([...passedOver])).length;
  return found;
}
