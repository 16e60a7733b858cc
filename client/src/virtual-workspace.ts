import envPaths from 'env-paths';
import { Uri, type ExtensionContext } from 'vscode';
import type { MessageTransports } from 'vscode-languageclient/node';
import { inNodeThread } from '../../server/src/browser/node-thread';
import { startInWorker } from './worker-server';

/** No process can read such a workspace, so the browser's server runs in a thread. The user's word list stays the one on disk. */
export function startForVirtualWorkspace(context: ExtensionContext): Promise<MessageTransports> {
  const { config, cache } = envPaths('bangla-lint', { suffix: '' });
  return startInWorker(context, { config: Uri.file(config), cache: Uri.file(cache) }, inNodeThread);
}
