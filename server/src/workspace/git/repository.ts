// The file search never runs Git: users may lack it, and a repository's configuration can have it run any program.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readGitFile } from './read';

/** See gitrepository-layout(5). */
export interface Repository {
  /** The top of the working tree. */
  readonly top: string;
  /** Holds the working tree's own HEAD and index. */
  readonly gitDir: string;
  /** Holds the configuration and info/exclude, which linked worktrees share. */
  readonly commonDir: string;
}

function holdsFiles(folder: string): boolean {
  try {
    return readdirSync(folder).length > 0;
  } catch {
    return false;
  }
}

/** The repository whose top is this folder. In a linked worktree or a submodule, .git is a file that names the real one. */
export function repositoryAt(top: string): Repository | undefined {
  const dotGit = join(top, '.git');
  if (!existsSync(dotGit)) return undefined;
  const named = resolve(top, /^gitdir: (.+)/.exec(readGitFile(dotGit).toString())?.[1] ?? dotGit);
  if (!holdsFiles(named)) return undefined;
  const gitDir = realpathSync(named);
  return { top, gitDir, commonDir: resolve(gitDir, readGitFile(join(gitDir, 'commondir')).toString().trimEnd()) };
}

export function repositoryOf(folder: string): Repository | undefined {
  return repositoryAt(folder) ?? (dirname(folder) === folder ? undefined : repositoryOf(dirname(folder)));
}
