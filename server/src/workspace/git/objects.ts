// The one place where Git is run, since only Git knows all its revisions and ways of storing objects.
// A repository's configuration can name programs: filters, text converters, a file monitor, hooks, a way to fetch.
// So these commands only read stored objects. None looks at the working tree, and none may fetch.
import { spawnSync } from 'node:child_process';
import { delimiter, dirname, isAbsolute } from 'node:path';
import { reasonOf } from '../files';

/** An entry of a commit's tree: a file's blob, or the commit of a submodule. */
export interface TreeEntry {
  readonly type: string;
  readonly id: string;
}

function environment(): NodeJS.ProcessEnv {
  // A hook is given the folders of its own repository, which need not be the one that is read.
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(?:PATH|GIT_(?:DIR|WORK_TREE|COMMON_DIR))$/i.test(name),
  );
  // npm puts the programs of a workspace on the PATH.
  const folders = (process.env.PATH ?? '')
    .split(delimiter)
    .filter(folder => isAbsolute(folder) && !folder.includes('node_modules'));
  return {
    ...Object.fromEntries(kept),
    PATH: folders.join(delimiter),
    GIT_NO_LAZY_FETCH: '1',
    // For a Git that is too old to know the line above. No configuration can overrule it.
    GIT_ALLOW_PROTOCOL: 'none',
  };
}

/** Undefined if Git says no without giving a reason. */
function git(top: string, words: readonly string[], input = ''): Buffer | undefined {
  const { error, status, stdout, stderr } = spawnSync('git', ['-C', top, '-c', 'core.fsmonitor=', ...words], {
    // Windows looks for a program in the current folder first.
    cwd: dirname(process.execPath),
    env: environment(),
    input,
    maxBuffer: Infinity,
  });
  if (status === 0) return stdout;
  if (status === 1) return undefined;
  if (error && status === null) throw new Error(`Git could not be run: ${reasonOf(error)}`);
  throw new Error(`Git could not read ${top}: ${stderr.toString().trim()}`);
}

const idFrom = (top: string, ...words: string[]): string | undefined => git(top, words)?.toString().trim();

/** Takes a name of gitrevisions(7), or `A...` for the commit at which HEAD left A. */
export function commitOf(top: string, revision: string): string {
  const name = revision.replace(/\.\.\.(?:HEAD)?$/, '');
  const named = name.startsWith('-') ? undefined : idFrom(top, 'rev-parse', '--verify', '--quiet', name);
  const commit = named && /^\w+$/.test(named) && idFrom(top, 'rev-parse', '--verify', '--quiet', `${named}^{commit}`);
  if (!commit)
    throw new Error(`"${name}" names no commit of ${top}; check its spelling, or fetch it if the clone is shallow`);
  const base = name === revision ? commit : idFrom(top, 'merge-base', commit, 'HEAD');
  if (!base)
    throw new Error(`"${name}" and HEAD have no common ancestor in ${top}; if the clone is shallow, fetch more of it`);
  return base;
}

/** By their path from the top, with forward slashes. */
export function treeOf(top: string, commit: string): Map<string, TreeEntry> {
  const listing = git(top, ['ls-tree', '-r', '-z', '--full-tree', commit])?.toString();
  if (listing === undefined) throw new Error(`Git could not list the commit ${commit} of ${top}`);
  return new Map(
    Array.from(listing.matchAll(/\d+ (\w+) (\w+)\t([^\0]*)\0/g), ([, type, id, path]) => [path, { type, id }]),
  );
}

/** As they are stored, with no filter applied. */
export function blobsOf(top: string, ids: readonly string[]): Buffer[] {
  if (ids.length === 0) return [];
  const output = git(top, ['cat-file', '--batch'], `${ids.join('\n')}\n`) ?? Buffer.alloc(0);
  let at = 0;
  return ids.map(id => {
    const start = output.indexOf('\n', at) + 1;
    const [, type, size] = output.toString('latin1', at, start).split(' ');
    if (type !== 'blob') throw new Error(`${top} lacks the object ${id}; a partial clone must fetch it first`);
    at = start + Number(size) + 1;
    return output.subarray(start, at - 1);
  });
}
