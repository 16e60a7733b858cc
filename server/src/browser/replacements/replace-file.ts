// The editor writes a file whole and keeps its attributes, so there is no temporary file to rename.
import { dirname } from 'node:path';
import { refusing } from '../../workspace/files';
import { access, constants, mkdir, stat } from '../node/fs-promises';
import { asLastSeen } from '../writes';

export async function checkReplaceable(path: string): Promise<void> {
  try {
    if (!(await stat(path)).isFile()) throw new Error('not a regular file');
    await access(path, constants.W_OK);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}

/** The only texts that the server writes are its own, which are in UTF-8. */
export async function replaceFile(
  path: string,
  content: string | Uint8Array,
  confirm?: () => Promise<void>,
): Promise<void> {
  try {
    const write = asLastSeen(path);
    await checkReplaceable(path);
    await confirm?.();
    await mkdir(dirname(path));
    await write(typeof content === 'string' ? new TextEncoder().encode(content) : content);
  } catch (error) {
    refusing(path)(error);
  }
}
