import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { FileError, PROJECT_FOLDER } from './files';
import type { GitFolder } from './git/folder';
import { CONFIG_FILE } from './root';

const NEVER_SEARCHED = new Set(['.git', 'node_modules', PROJECT_FOLDER, CONFIG_FILE]);
/** Hidden folders that exist to be published. */
const PUBLISHED = /^\.(?:github|gitlab|gitea|forgejo|changeset|well-known|vitepress|vuepress|storybook)$/;
/** Hidden folders of old and deleted versions, which get committed by mistake. */
const OLD_COPIES = /^\.(?:history|lh|trash(?:es|-\d+)?|stversions|ipynb_checkpoints|backups?|snapshots?)$/i;

/** What a glob wants of a folder. */
export interface Selection {
  /** Takes a path from the searched folder. Of a folder, whether it could hold a match. */
  covers(path: string, isFolder: boolean): boolean;
  /** Whether a hidden name is asked for with its dot. */
  spellsOut(hidden: string): boolean;
}

export const EVERYTHING: Selection = { covers: () => true, spellsOut: () => false };

export type EntryKind =
  | 'file'
  /** A symbolic link, which is not followed. */
  | 'link'
  /** A folder that could not be listed, or the unreadable .gitignore that kept one from being entered. */
  | 'closed'
  /** A file or a whole folder that is ignored or hidden. */
  | 'excluded'
  /** A repository within another, if those are not entered. */
  | 'repository';

export interface Search {
  readonly selection: Selection;
  readonly entersRepositories: boolean;
  readonly onEntry: (path: string, kind: EntryKind) => void;
}

function enter(git: GitFolder, name: string): GitFolder | FileError {
  try {
    return git.enter(name);
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}

/** Goes through what Git would commit of a folder, less what is hidden and not yet tracked. */
export function search(
  start: string,
  startInGit: GitFolder,
  { selection, entersRepositories, onEntry }: Search,
): Promise<void> {
  const visit = async (folder: string, prefix: string, git: GitFolder, isInHidden: boolean): Promise<void> => {
    const entries = await readdir(folder, { withFileTypes: true }).catch(({ code }: NodeJS.ErrnoException) => {
      if (code !== 'ENOENT') onEntry(folder, 'closed');
      return [];
    });
    for (const entry of entries) {
      const { name } = entry,
        path = join(folder, name),
        isFolder = entry.isDirectory();
      if (NEVER_SEARCHED.has(name) || !selection.covers(prefix + name, isFolder)) continue;
      const isHidden = name.startsWith('.') && !PUBLISHED.test(name) && !selection.spellsOut(name);
      const needsTracking = isHidden || isInHidden;
      if ((isHidden && OLD_COPIES.test(name)) || (needsTracking ? !git.tracks(name) : git.ignores(name, isFolder)))
        onEntry(path, 'excluded');
      else if (entry.isFile()) onEntry(path, 'file');
      else if (entry.isSymbolicLink()) onEntry(path, 'link');
      else if (isFolder) {
        const inner = enter(git, name);
        if (inner instanceof FileError) onEntry(inner.path, 'closed');
        else if (entersRepositories || !git.repository || inner.repository === git.repository)
          await visit(path, `${prefix}${name}/`, inner, needsTracking);
        else onEntry(path, 'repository');
      }
    }
  };
  return visit(start, '', startInGit, false);
}
