// The synchronous part of node:fs, which only reads: from the installed files, and from the mirror of the editor's.
import { Kind } from '../contract';
import { installed } from '../installed';
import { surroundings } from '../surroundings';
import { asBuffer, type Entry, entryOf, throwMissing } from './entries';
import { readFile } from './fs-promises';

type Stats = Entry & { size: number; ctimeMs: number; ino?: string };

const typeOf = (path: string): number | undefined =>
  installed.has(path) ? Kind.file : surroundings.mirror.typeOf(path);

export function existsSync(path: string): boolean {
  try {
    return typeOf(path) !== undefined;
  } catch {
    // Reading it will say what is wrong.
    return true;
  }
}

export function statSync(path: string, { throwIfNoEntry = true } = {}): Stats | undefined {
  const own = installed.get(path);
  if (own) return { ...entryOf(Kind.file, true), size: own.length, ctimeMs: 0 };
  const { mirror } = surroundings,
    type = typeOf(path);
  if (type === undefined) return throwIfNoEntry ? throwMissing() : undefined;
  const entry = entryOf(type, true);
  if (entry.isFile()) mirror.follow(path);
  const { size = 0, version = 0 } = mirror.fileAt(path) ?? {};
  // A folder's stamp changes when the names in it do.
  const names = [...(mirror.folderAt(path).entries?.keys() ?? [])].sort();
  return { ...entry, size, ctimeMs: version, ino: names.join('/') };
}

export function lstatSync(path: string): Entry {
  return entryOf(typeOf(path) ?? throwMissing(), false);
}

export function realpathSync(path: string): string {
  return surroundings.mirror.realPathOf(path) ?? throwMissing();
}
realpathSync.native = realpathSync;

export function readdirSync(path: string): string[] {
  return [...(surroundings.mirror.entriesOf(path) ?? throwMissing()).keys()];
}

function bytesOf(path: string): Uint8Array {
  if (typeOf(path) === undefined) throwMissing();
  const own = installed.get(path);
  if (own) return own;
  const { bytes, failure } = surroundings.mirror.fileAt(path) ?? {};
  if (!bytes) throw new Error(failure ?? 'not available in a browser or a virtual workspace');
  return bytes;
}

export function readFileSync(path: string, encoding?: 'utf8' | 'utf16le'): Buffer | string {
  const bytes = bytesOf(path);
  if (!encoding) return asBuffer(bytes);
  return new TextDecoder(encoding === 'utf8' ? 'utf-8' : 'utf-16le', { ignoreBOM: true }).decode(bytes);
}

/** A path serves as its file's descriptor. */
export const openSync = (path: string): string => path;
export const closeSync = (): void => undefined;

export function readSync(path: string, into: Buffer, offset: number, length: number, position: number): number {
  return asBuffer(bytesOf(path)).copy(into, offset, position, position + length);
}

export async function* createReadStream(path: string, { end = Infinity } = {}): AsyncIterable<Uint8Array> {
  yield (await readFile(path)).subarray(0, end + 1);
}
