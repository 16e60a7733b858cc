// Drives the built language server as an editor does, over standard input and output.
import { execFileSync } from 'node:child_process';
import type { Diagnostic } from 'vscode-languageserver/node';
import { SERVER_NODE_FLAGS } from '../../server/src/lsp/launch';
import { LanguageClient } from '../support/language-client';
import { CLI } from '../support/project';
import type { Row } from './cost';

export async function repeat(count: number, measureOne: (index: number) => Promise<number>): Promise<number[]> {
  const times: number[] = [];
  for (let index = 0; index < count; index++) times.push(await measureOne(index));
  return times;
}

export function timeRow(job: string, times: number[], quantile: 0.5 | 0.95 = 0.95): Row {
  const value = times.toSorted((a, b) => a - b)[Math.floor(quantile * times.length)];
  const summary = times.length > 1 ? `, ${quantile === 0.5 ? 'median' : '95th percentile'}` : '';
  return [job + summary, `${value.toFixed(value < 100 ? 1 : 0)} ms`];
}

export function megabytesOf({ server }: LanguageClient): string {
  return (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], { encoding: 'utf8' })) / 1024).toFixed(0);
}

/** A pull is answered as soon as the check ends, so the wait for typing to pause is not counted. */
export async function pull(client: LanguageClient, name: string): Promise<Diagnostic[]> {
  return (
    await client.connection.sendRequest<{ items: Diagnostic[] }>('textDocument/diagnostic', {
      textDocument: { uri: client.uri(name) },
    })
  ).items;
}

export async function withServer<Result>(
  root: string,
  work: (client: LanguageClient) => Promise<Result>,
): Promise<Result> {
  const capabilities = {
    textDocument: { diagnostic: {}, codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } } },
    workspace: { applyEdit: true, configuration: true, diagnostics: { refreshSupport: true } },
  };
  const client = await LanguageClient.start({
    root,
    command: [process.execPath, ...SERVER_NODE_FLAGS, CLI],
    initialize: () => ({ capabilities }),
  });
  return work(client).finally(() => client.stop());
}
