import { Uri, type ExtensionContext } from 'vscode';
import type { ServerOptions } from 'vscode-languageclient/node';
import type { RunningWorker, StartWorker } from '../../../server/src/browser/host';
import { startInWorker } from '../worker-server';

declare const Worker: new (url: string, options: { name: string }) => RunningWorker;

let address: string | undefined;

/** VS Code refuses a worker from the address of an extension that is installed on a server. */
function inWebWorker(script: string): StartWorker {
  const url = (address ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
  return () => new Worker(url, { name: 'Bangla Lint' });
}

export function serverOptions(context: ExtensionContext): ServerOptions {
  const config = context.globalStorageUri;
  return () => startInWorker(context, { config, cache: Uri.joinPath(config, 'cache') }, inWebWorker);
}
