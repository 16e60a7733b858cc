import { readFile, stat } from 'node:fs/promises';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { formatOf } from '../formats';

export const MAX_FILE_BYTES = 64 * 2 ** 20;
const NEVER_SEARCHED = ['**/.git/**', '**/node_modules/**', '**/.bangla-lint/**', '**/.bangla-lint.json'];

/** Keeps a byte order mark, so that offsets count from the start of the file and a fixed file keeps it. */
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** A file that cannot be used, and why. */
export class FileError extends Error {
  readonly reason: string;

  constructor(readonly path: string, cause: unknown) {
    const reason = reasonOf(cause);
    super(`${path}: ${reason}`, { cause });
    this.reason = reason;
  }
}

/** The system's own words for an error, without the call and the path that Node adds. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? error.message;
}

export function decodeText(bytes: Uint8Array, path: string): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new FileError(path, 'not UTF-8 text; save it as UTF-8');
  }
}

/** The text of a UTF-8 file. Anything else is refused with a `FileError`. */
export async function readText(path: string): Promise<string> {
  const refuse = (cause: unknown): never => {
    throw new FileError(path, cause);
  };
  if ((await stat(path).catch(refuse)).size > MAX_FILE_BYTES) refuse(`larger than ${MAX_FILE_BYTES / 2 ** 20} MB; split it`);
  return decodeText(await readFile(path).catch(refuse), path);
}

/** The path from `root` with forward slashes, or undefined if it lies outside. */
export function pathWithin(root: string, path: string): string | undefined {
  const inner = relative(root, resolve(root, path));
  return isAbsolute(inner) || inner.split(sep)[0] === '..' ? undefined : inner.replaceAll(sep, '/');
}

async function expand(path: string, root: string): Promise<string[]> {
  const absolute = resolve(root, path);
  const entry = await stat(absolute).catch((error: Error) => error);
  if (!(entry instanceof Error) && !entry.isDirectory()) return [absolute];

  const { convertPathToPattern, globby, isDynamicPattern } = await import('globby');
  const search = async (pattern: string, cwd: string): Promise<string[]> => {
    const found = await globby(pattern, { cwd, gitignore: true, dot: true, followSymbolicLinks: false, ignore: NEVER_SEARCHED });
    return found.map(file => resolve(cwd, file)).sort();
  };
  const isKnown = (file: string): boolean => formatOf({ path: file }) !== undefined;
  if (entry instanceof Error) {
    if (!isDynamicPattern(path)) throw new FileError(path, entry);
    const matches = await search(path, root);
    if (matches.length === 0) throw new FileError(path, 'no file matches this pattern');
    // A pattern that spells out an extension asks for those files, of whatever kind they are.
    return /\.\w+$/.test(path) ? matches : matches.filter(isKnown);
  }
  // Searching from the root lets its .gitignore count even where there is no repository.
  const inner = pathWithin(root, absolute);
  return (await (inner ? search(`${convertPathToPattern(inner)}/**`, root) : search('**', absolute))).filter(isKnown);
}

/**
 * The absolute paths that files, folders and globs stand for, relative to `root`. A named file is always included.
 * Folders and globs yield files of known formats that no .gitignore excludes. A path that names nothing is a `FileError`.
 */
export async function findFiles(paths: readonly string[], root: string): Promise<string[]> {
  const found = await Promise.all(paths.map(path => expand(path, root)));
  return [...new Set(found.flat())];
}
