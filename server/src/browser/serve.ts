import {
  createConnection,
  type DidChangeWorkspaceFoldersParams,
  type DidOpenTextDocumentParams,
  type ExecuteCommandParams,
  type InitializeParams,
  Message,
  type WorkspaceFolder,
} from 'vscode-languageserver/node';
import { startServer } from '../lsp/server';
import { containerOf } from '../lsp/uris';
import type { Port } from './contract';
import { folderNames, forTheUser } from './labels';
import { readdir } from './node/fs-promises';
import { userFolders } from './replacements/env-paths';
import { surroundings } from './surroundings';
import { PortReader, PortWriter } from './transport';
import { written } from './writes';

const pathsOf = (uris: readonly unknown[]): string[] =>
  uris.flatMap(uri => (typeof uri === 'string' && containerOf(uri)) || []);

async function enter(paths: readonly string[]): Promise<void> {
  await Promise.all(paths.map(path => surroundings.mirror.enter(path)));
}

function changeTops(added: readonly WorkspaceFolder[], removed: readonly WorkspaceFolder[] = []): Promise<void> {
  const { contents } = surroundings.mirror;
  for (const { uri } of removed) for (const path of pathsOf([uri])) folderNames.delete(path);
  for (const { uri, name } of added) for (const path of pathsOf([uri])) folderNames.set(path, name);
  const [come, gone] = [added, removed].map(folders => pathsOf(folders.map(({ uri }) => uri)));
  contents.tops = [...contents.tops.filter(top => !gone.includes(top)), ...come];
  return enter(contents.tops);
}

/** The user is about to have something done, perhaps written, so nothing is taken on trust from earlier. */
async function lookAgain(uris: readonly unknown[] = []): Promise<void> {
  const { mirror } = surroundings;
  mirror.distrust();
  await Promise.all([
    enter([...mirror.contents.tops, ...written, ...pathsOf(uris)]),
    // Each project has a folder there.
    readdir(userFolders().cache).catch(() => undefined),
  ]);
}

/** Has the files at hand that the server will read for this message. A keystroke waits for nothing. */
async function prepare(message: Message): Promise<void> {
  // The answer to a question, such as the Undo button.
  if (Message.isResponse(message)) return Object.hasOwn(Object(message.result), 'title') ? lookAgain() : undefined;
  const { method, params } = message as Message & { method: string; params: unknown };
  switch (method) {
    case 'initialize':
      return changeTops((params as InitializeParams).workspaceFolders ?? []);
    case 'workspace/didChangeWorkspaceFolders': {
      const { added, removed } = (params as DidChangeWorkspaceFoldersParams).event;
      return changeTops(added, removed);
    }
    case 'textDocument/didOpen':
      return enter(pathsOf([(params as DidOpenTextDocumentParams).textDocument.uri]));
    case 'workspace/executeCommand':
      return lookAgain(Object.values((params as ExecuteCommandParams).arguments?.[0] ?? {}).flat());
  }
}

class LabellingWriter extends PortWriter {
  override write(message: Message): Promise<void> {
    return super.write(forTheUser(message));
  }
}

export function serve(port: Port): void {
  surroundings.mirror.contents.tops = Object.values(userFolders());
  startServer(options => createConnection(new PortReader(port, prepare), new LabellingWriter(port), options));
}
