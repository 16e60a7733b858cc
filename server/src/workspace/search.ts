import { readdir, type Dirent } from 'node:fs';
import { posix, resolve } from 'node:path';
import type { Options } from 'globby';

const NEVER_SEARCHED = ['**/.git/**', '**/node_modules/**', '**/.bangla-lint/**', '**/.bangla-lint.json'];

export interface Found {
  readonly files: string[];
  /** Those that could not be listed, and might have held a match. */
  readonly closedFolders: string[];
}

/** The absolute paths that match a glob and that no .gitignore excludes. Links are not followed. */
export async function search(pattern: string, cwd: string): Promise<Found> {
  const { globby } = await import('globby');
  const failed = new Set<string>();
  // The library either gives up at the first folder that it cannot list, or passes over it without a word.
  const list = (folder: string, options: { withFileTypes: true }, done: (error: null, entries: Dirent[]) => void): void => readdir(folder, options, (error, entries) => {
    if (error && error.code !== 'ENOENT' && error.code !== 'ENOTDIR') failed.add(resolve(folder));
    done(null, error ? [] : entries);
  });
  // Of the two forms of readdir in its types, it calls only this one.
  const fs = { readdir: list } as unknown as Options['fs'];
  const match = async (patterns: string[], options?: Options): Promise<string[]> => {
    const found = await globby(patterns, { cwd, gitignore: true, dot: true, followSymbolicLinks: false, ignore: NEVER_SEARCHED, fs, ...options });
    return found.map(path => resolve(cwd, path)).sort();
  };
  const files = await match([pattern]);
  // The search for .gitignore files also enters folders that are ignored, or that the pattern does not reach.
  const folders = failed.size > 0 ? [resolve(cwd), ...(await match([pattern, posix.dirname(pattern)], { onlyDirectories: true, expandDirectories: false }))] : [];
  return { files, closedFolders: [...new Set(folders)].filter(folder => failed.has(folder)) };
}
