// The few things that the server takes from node:os, node:util, node:url, node:timers/promises and node:stream/consumers.
import { openChannel, type Port } from '../contract';
import { uriOf } from '../replacements/file-uris';

export const { TextDecoder } = globalThis;

export const availableParallelism = (): number => 1;

/** On none of the editor's file systems, so Git has no configuration of the user's. */
export const homedir = (): string => '/home';

/** The editor's errors have no numbers, so their own words are shown. */
export const getSystemErrorMap = (): Map<number, [string, string]> => new Map();

export const pathToFileURL = (path: string): URL => new URL(uriOf(path));

export function setTimeout(milliseconds: number): Promise<void> {
  return new Promise(resolve => globalThis.setTimeout(resolve, milliseconds));
}

const waiting: (() => void)[] = [];
let channel: [Port, Port] | undefined;

/** By a message, since a browser makes a timer wait 4 ms, and far longer in a tab that is not in front. */
export function setImmediate(): Promise<void> {
  if (!channel) (channel = openChannel())[0].onmessage = () => waiting.shift()?.();
  channel[1].postMessage(undefined);
  return new Promise(resolve => waiting.push(resolve));
}

export async function buffer(stream: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of stream) chunks.push(chunk);
  return Buffer.concat(chunks);
}
