import { closeSync, openSync, read, statSync } from 'node:fs';
import { promisify } from 'node:util';
import { installedPath } from '../workspace/installation';

/** The bytes of installed models, by file name. */
export type ReadAhead = ReadonlyMap<string, Uint8Array>;

/** They are nearly all that a check reads. */
const LARGE_MODELS = ['words.bin', 'classes.bin', 'lexicon.bin', 'vectors.bin', 'company.bin'];

/** In one call: `readFile` would wait for this thread between chunks. */
async function readWhole(name: string): Promise<[string, Uint8Array][]> {
  const path = installedPath('models', name);
  const bytes = Buffer.allocUnsafeSlow(statSync(path).size);
  const file = openSync(path, 'r');
  const { bytesRead } = await promisify(read)(file, bytes, 0, bytes.length, 0).finally(() => closeSync(file));
  return bytesRead === bytes.length ? [[name, bytes]] : [];
}

/** Reads the large models on other threads, so that this one can compile the checker meanwhile. */
export async function readAhead(): Promise<ReadAhead> {
  // The store will read a missing one again, and say what is wrong.
  const models = await Promise.all(LARGE_MODELS.map(name => readWhole(name).catch(() => [])));
  return new Map(models.flat());
}
