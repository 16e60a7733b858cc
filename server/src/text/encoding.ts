import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** What the byte order mark says, and without one UTF-8. */
export function encodingOf(bytes: Uint8Array): Encoding {
  return getBOMEncoding(bytes) ?? 'utf-8';
}

/** Undefined unless all the bytes are text. The mark is kept, so that offsets count from the start of the file and a fixed file keeps it. */
export function decode(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function encode(text: string, encoding: Encoding = 'utf-8'): Uint8Array {
  if (encoding === 'utf-8') return new TextEncoder().encode(text);
  return encoding === 'utf-16le' ? utf16fromStringLoose(text, 'uint8-le') : utf16fromStringLoose(text, 'uint8-be');
}
