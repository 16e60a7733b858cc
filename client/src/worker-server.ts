import { Disposable, RelativePattern, Uri, window, workspace, type ExtensionContext } from 'vscode';
import type { MessageTransports } from 'vscode-languageclient/node';
import { hostServer, type HostedServer, type StartWorker } from '../../server/src/browser/host';
import { EDITOR_FILES } from './editor-files';
import { fileSchemes } from './served-documents';

export interface UserFolders {
  readonly config: Uri;
  readonly cache: Uri;
}

/** Not every file system reports changes, and none reports all that another tab does, hence saving and focus. */
function reportChanges({ notice }: HostedServer, { config }: UserFolders): Disposable {
  const changed = new Set<string>();
  // A checkout comes as thousands of events in one turn.
  const report = (uri: Uri): void => {
    if (changed.size === 0)
      setTimeout(() => {
        void notice([...changed]);
        changed.clear();
      });
    changed.add(uri.toString());
  };
  const watchers = ['**/*', new RelativePattern(config, '*')].map(glob => workspace.createFileSystemWatcher(glob));
  return Disposable.from(
    ...watchers,
    ...watchers.flatMap(watcher => [
      watcher.onDidCreate(report),
      watcher.onDidChange(report),
      watcher.onDidDelete(report),
    ]),
    workspace.onDidSaveTextDocument(({ uri }) => report(uri)),
    window.onDidChangeWindowState(({ focused }) => focused && notice()),
  );
}

/** Starts the server in a worker, where it reaches every file through the editor. */
export async function startInWorker(
  { extensionUri }: ExtensionContext,
  folders: UserFolders,
  starterOf: (script: string) => StartWorker,
): Promise<MessageTransports> {
  const script = await workspace.fs.readFile(Uri.joinPath(extensionUri, 'dist/browser/worker.js'));
  const server = await hostServer(starterOf(new TextDecoder().decode(script)), EDITOR_FILES, {
    schemes: [...fileSchemes(), folders.config.scheme],
    installation: extensionUri.toString(),
    config: folders.config.toString(),
    cache: folders.cache.toString(),
  });
  const reporting = reportChanges(server, folders);
  void server.ended.then(() => reporting.dispose());
  return { reader: server.reader, writer: server.writer };
}
