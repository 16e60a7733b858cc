import { access, constants, stat } from 'node:fs/promises';
import { FileError } from './files';

/** Replaces a file in one step, keeping its permissions, its owner and any symbolic link to it. */
export async function writeText(path: string, text: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // Renaming over a file would get round its being read-only, and would part it from its hard links.
    if (existing) await access(path, constants.W_OK);
    if (existing && existing.nlink > 1) throw new Error('has hard links, which replacing it would break');
    const { default: writeFileAtomic } = await import('write-file-atomic');
    await writeFileAtomic(path, text);
  } catch (error) {
    throw new FileError(path, error);
  }
}
