import { Kind } from '../contract';

/** Node's `Dirent`, and the part of `Stats` that it shares. */
export interface Entry {
  isFile(): boolean;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

/** A link is itself, or with `follows` what it leads to. */
export function entryOf(type: number, follows: boolean): Entry {
  const isLink = !follows && (type & Kind.link) !== 0;
  return {
    isFile: () => !isLink && (type & Kind.file) !== 0,
    isDirectory: () => !isLink && (type & Kind.folder) !== 0,
    isSymbolicLink: () => isLink,
  };
}

export function throwMissing(): never {
  throw Object.assign(new Error('no such file or directory'), { code: 'ENOENT' });
}

export const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
