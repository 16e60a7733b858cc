// node:fs/promises on the editor's file system. Each call also brings the mirror up to date for what the caller may ask next.
import { dirname, join } from 'node:path';
import pMap from 'p-map';
import { type FileFacts, Kind } from '../contract';
import { surroundings } from '../surroundings';
import { append, asLastSeen, requireUri } from '../writes';
import { asBuffer, type Entry, entryOf, throwMissing } from './entries';

export const constants = { W_OK: 2 };

const LISTED_AT_ONCE = 8;
/** The editor reads only whole files, and whoever opens one wants only a look at its start. */
const MAX_OPENED_BYTES = 2 ** 20;

async function factsOf(path: string): Promise<FileFacts> {
  const { editor, mirror } = surroundings;
  const [facts] = await Promise.all([editor.stat(requireUri(path)), mirror.enter(path)]);
  return facts ?? throwMissing();
}

export async function stat(path: string): Promise<Entry & { size: number; dev: number; ino: string }> {
  const { type, size } = await factsOf(path);
  return { ...entryOf(type, true), size, dev: 0, ino: path };
}

export async function access(path: string, mode = 0): Promise<void> {
  if ((await factsOf(path)).isReadOnly && mode & constants.W_OK) throw new Error('read-only');
}

export async function realpath(path: string): Promise<string> {
  await surroundings.mirror.enter(path);
  return surroundings.mirror.realPathOf(path) ?? throwMissing();
}

export async function readFile(path: string): Promise<Buffer> {
  const { editor, mirror } = surroundings;
  const [bytes] = await Promise.all([editor.read(requireUri(path)), mirror.enter(dirname(path))]);
  return asBuffer(bytes ?? throwMissing());
}

/** The search reads a folder's .gitignore before it lists the folder, so those inside this one are entered too. */
export async function readdir(path: string, { withFileTypes = false } = {}): Promise<(string | Entry)[]> {
  const { mirror } = surroundings;
  await mirror.enter(path);
  const entries = [...(mirror.entriesOf(path) ?? throwMissing())];
  const inner = entries.flatMap(([name, type]) => (type === Kind.folder ? join(path, name) : []));
  await pMap(inner, folder => mirror.enter(folder), { concurrency: LISTED_AT_ONCE });
  return entries.map(([name, type]) => (withFileTypes ? { name, ...entryOf(type, false) } : name));
}

export async function mkdir(path: string): Promise<void> {
  const { editor, mirror } = surroundings;
  await editor.makeFolder(requireUri(path));
  await mirror.notice([path]);
  await mirror.enter(path);
}

export async function rm(path: string): Promise<void> {
  await asLastSeen(path)();
}

export const rmdir = rm;

/** To append, or to read from the start. */
export async function open(path: string, flags: 'a' | 'r' = 'r'): Promise<object> {
  const close = async (): Promise<void> => undefined;
  if (flags === 'a')
    return { close, write: (bytes: Buffer) => append(path, bytes).then(() => ({ bytesWritten: bytes.length })) };
  if ((await stat(path)).size > MAX_OPENED_BYTES) throw new Error('too large to look into through the editor');
  const bytes = await readFile(path);
  let position = 0;
  return {
    close,
    async read(into: Buffer) {
      const bytesRead = bytes.copy(into, 0, position);
      position += bytesRead;
      return { bytesRead };
    },
  };
}
