import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { formatOf } from '../formats';
import { FileError, pathWithin } from './files';
import { GitFolder } from './git/folder';
import { searchesOf } from './glob';
import { CONFIG_FILE, findRoot } from './root';
import { Projects } from './projects';
import { type EntryKind, EVERYTHING, search } from './search';
import { isLockFile, isOldWordFile } from './word-files';

export const LINK_NOT_FOLLOWED = 'a symbolic link, which is not followed inside a folder';
export const NOTHING_FOUND = 'holds no file of a known format that is not ignored';

/** Absolute paths. */
export interface Found {
  /** A folder that cannot be listed stands for itself, so it is refused by name when read, as an unreadable file is. */
  readonly files: string[];
  /** Files that were passed over only for their format. */
  readonly unknown: string[];
  /** Word files from before .docx, which cannot be read. */
  readonly oldWordFiles: string[];
  /** Links that were not followed, and might have held a document. */
  readonly links: string[];
  /** Files and whole folders that are ignored or hidden, and Word's locks. */
  readonly excluded: string[];
  /** Those that were not entered. */
  readonly repositories: string[];
}

export interface FindOptions {
  readonly projects?: Projects;
  /** Whether to search a repository that lies within another, such as a submodule. */
  readonly entersRepositories?: boolean;
}

const nothing = (): Found => ({ files: [], unknown: [], oldWordFiles: [], links: [], excluded: [], repositories: [] });

function inGit(folder: string, root: string): GitFolder {
  return GitFolder.at(folder, [root, findRoot(join(folder, CONFIG_FILE)) ?? root]);
}

export function isIgnoredByGit(file: string, root: string): boolean {
  return inGit(dirname(file), root).ignores(basename(file), false);
}

/** A link matters if it leads out of what is searched anyway, to a folder or to a file of a known format. */
async function leadsElsewhere(link: string, searched: string): Promise<boolean> {
  const target = await realpath(link).catch(() => undefined);
  if (!target || pathWithin(await realpath(searched), target) !== undefined) return false;
  return formatOf({ path: link }) !== undefined || (await stat(target)).isDirectory();
}

async function expand(given: string, root: string, projects: Projects, entersRepositories: boolean): Promise<Found> {
  const absolute = resolve(root, given),
    found = nothing();
  const entry = await stat(absolute).catch((error: Error) => error);
  const isGlob = entry instanceof Error;
  if (!isGlob && !entry.isDirectory()) return { ...found, [isLockFile(absolute) ? 'excluded' : 'files']: [absolute] };

  const entries = new Map<string, EntryKind>();
  const searches = isGlob ? await searchesOf(given, root) : [{ folder: absolute, selection: EVERYTHING }];
  if (searches.length === 0) throw new FileError(given, entry);
  for (const { folder, selection } of searches)
    await search(folder, inGit(folder, root), {
      selection,
      entersRepositories,
      onEntry: (path, kind) => entries.set(path, kind),
    });
  if (isGlob && ![...entries.values()].some(kind => kind === 'file' || kind === 'closed'))
    throw new FileError(given, 'no file matches this pattern');

  // A pattern that spells out an extension asks for those files, of whatever kind they are.
  const takesAnyFormat = isGlob && /\.\w+$/.test(given);
  for (const [path, kind] of [...entries].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (kind === 'excluded' || isLockFile(path) || projects.of(path).isIgnored(path, kind !== 'file'))
      found.excluded.push(path);
    else if (kind === 'repository') found.repositories.push(path);
    else if (kind === 'file' && !takesAnyFormat && isOldWordFile(path)) found.oldWordFiles.push(path);
    else if (kind !== 'link')
      found[kind === 'closed' || takesAnyFormat || formatOf({ path }) ? 'files' : 'unknown'].push(path);
    else if (await leadsElsewhere(path, isGlob ? root : absolute)) found.links.push(path);
  }
  return found;
}

/**
 * The one file search: what files, folders and globs stand for, relative to `root`. A named file is included, unless it is Word's lock.
 * Folders and globs yield files of known formats that are not hidden, and that neither Git nor their project ignores.
 * A path that names nothing is a `FileError`.
 */
export async function findFiles(
  paths: readonly string[],
  root: string,
  { projects = new Projects(), entersRepositories = true }: FindOptions = {},
): Promise<Found> {
  const each = await Promise.all(paths.map(path => expand(path, root, projects, entersRepositories)));
  const all = nothing();
  for (const list of Object.keys(all) as (keyof Found)[])
    for (const path of new Set(each.flatMap(found => found[list]))) all[list].push(path);
  return all;
}
