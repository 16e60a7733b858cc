import { join } from 'node:path';
import { Emitter, type Connection, type FileEvent } from 'vscode-languageserver/node';
import { pathWithin } from '../workspace/files';
import { CONFIG_FILE, findRoot } from '../workspace/root';
import type { Client } from './client';
import type { Documents } from './documents';
import { OpenProject } from './open-project';
import { isSamePath, pathKey } from './paths';
import { containerOf, pathOf } from './uris';
import { openInstalledModels } from '../model-store/folder';

/** Many editors watch no files for a server, and none watches the user's word list. A few `stat` calls work in all of them. */
const POLL_MS = 1000;

/** Finds the project that a document belongs to, as the command line does, and keeps projects in step with the disk. */
export class Projects {
  private readonly opened = new Emitter<OpenProject>();
  private readonly changed = new Emitter<OpenProject>();
  private readonly filesChanged = new Emitter<FileEvent[]>();
  readonly onDidOpen = this.opened.event;
  readonly onDidChange = this.changed.event;
  readonly onDidChangeFiles = this.filesChanged.event;
  /** The paths of the editor's workspace folders. */
  folders: string[];
  private readonly store = openInstalledModels();
  private readonly byRoot = new Map<string | undefined, OpenProject>();
  private readonly byDocument = new Map<string, OpenProject>();
  private readonly failedRules = new Set<string>();

  constructor(
    connection: Connection,
    private readonly client: Client,
    private readonly documents: Documents,
  ) {
    const { workspaceFolders, rootUri } = client.params;
    this.folders = pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
    if (client.capabilities.workspace?.workspaceFolders) {
      connection.onNotification('workspace/didChangeWorkspaceFolders', ({ event }) => {
        const removed = pathsOf(event.removed);
        this.folders = [
          ...this.folders.filter(folder => !removed.some(gone => isSamePath(gone, folder))),
          ...pathsOf(event.added),
        ];
        this.refresh();
      });
    }
    connection.onDidChangeWatchedFiles(({ changes }) => {
      this.refresh();
      this.filesChanged.fire(changes);
    });
    documents.onDidSave(() => this.refresh());
    documents.onDidClose(({ document }) => this.byDocument.delete(document.uri));
    setInterval(() => this.refresh(), POLL_MS).unref();
  }

  /** `uri` names a document or a folder. With neither, it is the first workspace folder, or else the first open document. */
  for(uri?: string): OpenProject {
    if (uri === undefined)
      return this.at(this.rootOf(this.folders.at(0) ?? containerOf(this.documents.keys().at(0) ?? '')));
    const project = this.byDocument.get(uri) ?? this.locate(uri);
    if (this.documents.get(uri)) this.byDocument.set(uri, project);
    return project;
  }

  refresh(): void {
    const changed = new Set([...this.byRoot.values()].filter(project => project.refresh()));
    for (const [uri, before] of this.byDocument) {
      const now = this.locate(uri);
      if (now !== before) changed.add(now);
      this.byDocument.set(uri, now);
    }
    for (const project of changed) this.changed.fire(project);
  }

  /** A document that is no file, such as an untitled one, belongs to the first workspace folder. */
  private locate(uri: string): OpenProject {
    return this.at(this.rootOf(containerOf(uri) ?? this.folders.at(0)));
  }

  private rootOf(path: string | undefined): string | undefined {
    if (path === undefined) return undefined;
    const innermostFolder = this.folders
      .filter(folder => pathWithin(folder, path) !== undefined)
      .sort((a, b) => b.length - a.length)
      .at(0);
    // Starting inside `path` serves a folder, and costs a file one look more.
    return findRoot(join(path, CONFIG_FILE)) ?? innermostFolder;
  }

  private at(root: string | undefined): OpenProject {
    const key = root && pathKey(root);
    let project = this.byRoot.get(key);
    if (!project) {
      project = new OpenProject(root, this.store, this.client, (rule, error) => this.logOnce(rule, error));
      this.byRoot.set(key, project);
      this.opened.fire(project);
    }
    return project;
  }

  private logOnce(rule: string, error: unknown): void {
    if (!this.failedRules.has(rule)) this.client.logError(`The rule ${rule} failed`, error);
    this.failedRules.add(rule);
  }
}

function pathsOf(folders: readonly { uri: string }[]): string[] {
  return folders.flatMap(({ uri }) => pathOf(uri) ?? []);
}
