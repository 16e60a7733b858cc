import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, format, parse } from 'node:path';
import { FileError, headOf, PROJECT_FOLDER, refusing } from './files';
import { checkReplaceable, replaceFile } from './replace-file';

/** A kind of file that Bangla Lint makes, and so may write over. */
export interface OutputKind {
  readonly name: string;
  /** Its name in a project's own folder, where even a damaged one may be replaced. */
  readonly usualFile: string;
  recognises(head: string): boolean;
}

async function requireKind(path: string, kind: OutputKind): Promise<void> {
  if (!existsSync(path)) return;
  // In a cloned project, a link may lead to any file of the user's.
  const target = await realpath(path);
  if (basename(target) === kind.usualFile && basename(dirname(target)) === PROJECT_FOLDER) return;
  const head = await headOf(path);
  if (head.length > 0 && !kind.recognises(head.toString('latin1')))
    throw new Error(`not a Bangla Lint ${kind.name}, so it was not written over`);
}

/** Call before the work, to refuse a path that holds anything else. Gives the function that writes the result. */
export async function reserveOutput(
  path: string,
  kind: OutputKind,
): Promise<(content: string | Uint8Array) => Promise<void>> {
  const confirm = (): Promise<void> => requireKind(path, kind);
  await checkReplaceable(path).then(confirm).catch(refusing(path));
  return content => replaceFile(path, content, confirm);
}

/** It stands before the extension in the usual name of a document's copy. */
export const COPY_KINDS = ['annotated', 'unicode'] as const;
export type CopyKind = (typeof COPY_KINDS)[number];

export function copyPathOf(original: string, kind: CopyKind): string {
  const { dir, name, ext } = parse(original);
  return format({ dir, name: `${name}.${kind}`, ext });
}

export const isCopy = (path: string, kind: CopyKind): boolean => parse(path).name.endsWith(`.${kind}`);

/** By any link, or any spelling of its name. */
async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [first, second] = await Promise.all(paths.map(path => stat(path, { bigint: true }).catch(() => undefined)));
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino;
}

/**
 * `reserveOutput` for a copy of a user's file. An earlier copy may have been worked on since, so it is written over
 * only with leave, and the original never is.
 */
export async function reserveCopy(
  original: string,
  path: string,
  mayReplace: (path: string) => boolean | Promise<boolean>,
): Promise<(content: Uint8Array) => Promise<void>> {
  if (await isSameFile(original, path)) throw new FileError(path, 'is the original, which is never written');
  await checkReplaceable(path).catch(refusing(path));
  const replaces = existsSync(path) && (await mayReplace(path));
  return content =>
    replaceFile(path, content, async () => {
      if (!replaces && existsSync(path)) throw new Error('is there already, so it was not written over');
    });
}
