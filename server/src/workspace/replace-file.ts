import { existsSync } from 'node:fs';
import { access, constants, mkdir, stat, truncate, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { encode, encodingOf } from '../text/encoding';
import { copyAttributes } from './attributes';
import { headOf, refusing } from './files';
import { isWordFile } from './word-files';

/** About three seconds in all. */
const RETRIES = { retries: 7, minTimeout: 25 };

/** Windows refuses a rename while a virus scanner, an indexer or a sync client has either file open. */
function isHeldOpen({ syscall, code }: NodeJS.ErrnoException): boolean {
  return syscall === 'rename' && (code === 'EPERM' || code === 'EACCES' || code === 'EBUSY');
}

/** Throws what can be known beforehand to stop `replaceFile`. */
export async function checkReplaceable(path: string): Promise<void> {
  let folder = dirname(resolve(path));
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  const existing = await stat(path).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? undefined : Promise.reject(error),
  );
  if (!existing) return access(folder, constants.W_OK);
  // Renaming over a file would get round its being read-only, would part it from its hard links, and would remove a device.
  if (!existing.isFile()) throw new Error('not a regular file');
  await access(path, constants.W_OK);
  if (existing.nlink > 1) throw new Error('has hard links, which replacing it would break');
}

/** Text that has a byte order mark is written in the encoding that the file had. */
async function encodedAsBefore(path: string, content: string | Uint8Array): Promise<string | Uint8Array> {
  if (typeof content !== 'string' || !existsSync(path)) return content;
  if (isWordFile(path)) throw new Error('a Word document, which is never written over with text');
  return content.startsWith('\ufeff') ? encode(content, encodingOf(await headOf(path))) : content;
}

async function fill(temporary: string, path: string, content: string | Uint8Array): Promise<void> {
  if (existsSync(path)) await copyAttributes(resolve(path), resolve(temporary));
  // Opening it anew for writing would cost it its data streams on Windows.
  await truncate(temporary);
  await writeFile(temporary, content, { flag: 'r+' });
}

/**
 * Writes or replaces a file in one step, keeping its encoding, permissions, owner and attributes, and any symbolic link to it.
 * `confirm` runs before each attempt, and throws if the file is no longer one to replace.
 */
export async function replaceFile(
  path: string,
  content: string | Uint8Array,
  confirm?: () => Promise<void>,
): Promise<void> {
  const [{ default: retry }, { default: writeFileAtomic }] = await Promise.all([
    import('p-retry'),
    import('write-file-atomic'),
  ]);
  const attempt = async (): Promise<void> => {
    await checkReplaceable(path);
    await confirm?.();
    await mkdir(dirname(path), { recursive: true });
    const encoded = await encodedAsBefore(path, content);
    // The library's own write takes a short one for success, and on a full disk would put half a file in place.
    await writeFileAtomic(path, '', { tmpfileCreated: temporary => fill(temporary, path, encoded) });
  };
  await retry(attempt, { ...RETRIES, shouldRetry: ({ error }) => isHeldOpen(error) }).catch(refusing(path));
}
