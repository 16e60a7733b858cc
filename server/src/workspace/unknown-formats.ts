import { open } from 'node:fs/promises';
import { TextDecoder } from 'node:util';
import { mayHoldBangla } from '../formats';
import { encodingOf } from '../text/encoding';

const CHUNK_BYTES = 2 ** 14;
const MAX_CHUNKS = 64;
/** Enough to keep a disk busy. */
const READERS = 8;

/** Stops at the first Bangla, at the first NUL of a binary file, or after a megabyte. */
async function holdsBangla(path: string, buffer: Buffer): Promise<boolean> {
  const file = await open(path);
  try {
    let decoder: TextDecoder | undefined;
    for (let chunks = 0; chunks < MAX_CHUNKS; chunks++) {
      const chunk = buffer.subarray(0, (await file.read(buffer)).bytesRead);
      const text = (decoder ??= new TextDecoder(encodingOf(chunk))).decode(chunk, { stream: true });
      if (text.includes('\0')) break;
      if (mayHoldBangla(text)) return true;
      if (chunk.length < buffer.length) break;
    }
    return false;
  } finally {
    await file.close();
  }
}

/** Of files that a search passed over, those that a user would want to hear of. */
export async function thoseWithBangla(paths: readonly string[]): Promise<string[]> {
  const waiting = paths.values(),
    withBangla = new Set<string>();
  const read = async (): Promise<void> => {
    const buffer = Buffer.alloc(CHUNK_BYTES);
    for (const path of waiting) if (await holdsBangla(path, buffer).catch(() => false)) withBangla.add(path);
  };
  await Promise.all(Array.from({ length: READERS }, read));
  return paths.filter(path => withBangla.has(path));
}
