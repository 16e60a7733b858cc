import { readFileSync, statSync } from 'node:fs';
import { MAX_FILE_BYTES } from './files';

/** For telling quickly whether a file has changed. Of one that is missing, too large or a pipe, a proper reading will say so. */
export function bytesIfReadable(path: string): Buffer | undefined {
  try {
    const entry = statSync(path);
    return entry.isFile() && entry.size <= MAX_FILE_BYTES ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}
