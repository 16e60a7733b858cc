import { resolve } from 'node:path';
import { FileError } from '../workspace/files';
import type { CopyRequest } from '../workspace/word-copies';

/** Of the commands that write a copy of their input. */
export interface CopyFlags {
  readonly out?: string;
  readonly force?: boolean;
}

export function requireOneForOut({ out }: CopyFlags, inputs: readonly unknown[]): void {
  if (out !== undefined && inputs.length > 1)
    throw new Error('--out names the copy of one file, but there are several');
}

export function copyOptions({ out, force }: CopyFlags): Pick<CopyRequest, 'out' | 'mayReplace'> {
  return {
    out: out === undefined ? undefined : resolve(out),
    mayReplace(path) {
      if (force) return true;
      throw new FileError(path, 'is there already; add --force to write over it, or name another file with --out');
    },
  };
}
