// How the server starts on a desktop or a remote machine. A browser has its own version of this file.
import { workspace, type ExtensionContext } from 'vscode';
import { TransportKind, type ServerOptions } from 'vscode-languageclient/node';
import { SERVER_NODE_FLAGS } from '../../server/src/lsp/launch';

export function serverOptions(context: ExtensionContext): ServerOptions {
  const folders = workspace.workspaceFolders ?? [];
  if (folders.length > 0 && folders.every(({ uri }) => uri.scheme !== 'file'))
    return async () => (await import('./virtual-workspace')).startForVirtualWorkspace(context);
  return {
    module: context.asAbsolutePath('dist/cli.js'),
    args: ['lsp'],
    transport: TransportKind.stdio,
    options: { execArgv: SERVER_NODE_FLAGS },
  };
}
