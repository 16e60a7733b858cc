import { resolve } from 'node:path';
import { type Format, formatOf } from '../../formats';
import type { Lexicon } from '../../lexicon/lexicon';
import { decodeText, FileError, pathWithin, readBytes, readText } from '../../workspace/files';
import { findFiles, LINK_NOT_FOLLOWED, NOTHING_FOUND } from '../../workspace/find-files';
import type { Project } from '../../workspace/project';
import type { Projects } from '../../workspace/projects';
import { type Content, wordContent } from '../../workspace/read-document';
import { isLockFile, isWordFile, LOCK_FILE, OLD_WORD_FILE } from '../../workspace/word-files';
import type { CheckFlags } from './flags';
import { readStandardInput } from './filter';
import type { Log } from './log';

export interface Input {
  /** As it is printed. */
  readonly name: string;
  /** Decides the format and the settings. */
  readonly path: string;
  /** Asked for by name, and not found in a folder or by a glob. */
  readonly named: boolean;
  readonly piped: boolean;
  bytes(): Promise<Buffer>;
  /** As a text file, which a Word document is not. */
  read(): Promise<string>;
}

export interface Gathered {
  readonly inputs: Input[];
  /** The files that folders and globs hold in unknown formats. */
  readonly unknown: string[];
  /** The files and folders in them that are ignored or hidden. */
  readonly excluded: string[];
}

export type InputFlags = Pick<CheckFlags, 'stdinFilename' | 'inputFormat' | 'skipUnknown'>;

export const STDIN = '<stdin>';

export function formatFor({ name, path }: Input, { inputFormat }: InputFlags): Format {
  return isWordFile(path) ? 'docx' : (inputFormat ?? formatOf({ path }) ?? (name === STDIN ? 'plaintext' : 'unknown'));
}

export const isWordInput = (input: Input, flags: InputFlags): boolean => formatFor(input, flags) === 'docx';

export async function contentOf(input: Input, flags: InputFlags, lexicon: () => Lexicon): Promise<Content> {
  const bytes = await input.bytes();
  return isWordInput(input, flags) ? wordContent(bytes, input.name, lexicon) : { text: decodeText(bytes, input.name) };
}

/** Blames the file that the error names, which may be the input's copy. */
export function logFailure({ name }: Input, error: unknown, log: Log): void {
  log.failure(error instanceof FileError ? displayName(error.path) : name, error);
}

export function displayName(path: string): string {
  return pathWithin(process.cwd(), path) || path;
}

export function logProblems({ problems }: Project, log: Log): void {
  for (const { path, line, column, message } of problems)
    log.trouble(`${displayName(path)}:${line}:${column}: ${message}`);
}

export function fileInput(path: string, named: boolean): Input {
  return {
    name: displayName(path),
    path,
    named,
    piped: false,
    bytes: () => readBytes(path),
    read: () => readText(path),
  };
}

function standardInput(name: string, implied: boolean): Input {
  const bytes = async (): Promise<Buffer> => {
    const read = await readStandardInput();
    // A CI job has no terminal either, and must not pass for having checked nothing.
    if (implied && read.length === 0)
      throw new FileError(name, 'empty; to check the current folder, run "bangla-lint check ."');
    return read;
  };
  return {
    name,
    path: resolve(name),
    named: true,
    piped: true,
    bytes,
    read: async () => decodeText(await bytes(), name),
  };
}

export function readsStandardInput(paths: readonly string[], { stdinFilename }: InputFlags): boolean {
  return paths.length === 0 ? stdinFilename !== undefined || !process.stdin.isTTY : paths.includes('-');
}

/** What the paths on the command line stand for. A path that names nothing is logged, and the others still count. */
export async function gatherInputs(
  paths: readonly string[],
  flags: InputFlags,
  projects: Projects,
  log: Log,
): Promise<Gathered> {
  const { stdinFilename: stdinName, skipUnknown, inputFormat } = flags;
  if (paths.length === 0 && readsStandardInput(paths, flags))
    return { inputs: [standardInput(stdinName ?? STDIN, stdinName === undefined)], unknown: [], excluded: [] };
  const inputs = new Map<string, Input>(),
    unknown = new Set<string>(),
    excluded: string[] = [];
  const named = new Set(skipUnknown ? [] : paths.map(path => resolve(path)));
  const isWanted = (path: string): boolean => !skipUnknown || (inputFormat ?? formatOf({ path })) !== undefined;
  for (const given of paths.length > 0 ? paths : ['.']) {
    if (given === '-') {
      inputs.set(given, standardInput(stdinName ?? STDIN, false));
      continue;
    }
    try {
      const found = await findFiles([given], process.cwd(), { projects });
      for (const link of found.links) log.note(`${displayName(link)}: ${LINK_NOT_FOLLOWED}`);
      for (const path of found.oldWordFiles) log.note(`${displayName(path)}: ${OLD_WORD_FILE}`);
      if (found.files.length === 0) log.note(`${given}: ${isLockFile(given) ? LOCK_FILE : NOTHING_FOUND}`);
      for (const path of found.unknown) unknown.add(path);
      for (const path of found.excluded) excluded.push(path);
      for (const path of found.files.filter(isWanted)) inputs.set(path, fileInput(path, named.has(path)));
    } catch (error) {
      log.failure(error instanceof FileError ? error.path : given, error);
    }
  }
  return { inputs: [...inputs.values()], unknown: [...unknown].filter(path => !inputs.has(path)), excluded };
}
