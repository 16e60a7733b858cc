import { access, constants, mkdir, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { FileError } from './files';

/** Writes or replaces a file in one step, keeping its permissions, its owner and any symbolic link to it. */
export async function replaceFile(path: string, content: string | Uint8Array): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // Renaming over a file would get round its being read-only, and would part it from its hard links.
    if (existing) await access(path, constants.W_OK);
    if (existing && existing.nlink > 1) throw new Error('has hard links, which replacing it would break');
    await mkdir(dirname(path), { recursive: true });
    const { default: writeFileAtomic } = await import('write-file-atomic');
    // The library's own write takes a short one for success, and on a full disk would put half a file in place.
    await writeFileAtomic(path, '', { tmpfileCreated: temporary => writeFile(temporary, content) });
  } catch (error) {
    throw new FileError(path, error);
  }
}
