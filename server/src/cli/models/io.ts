import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type CorpusPart, cutIntoParts } from '../../training/corpus-parts';
import { encodeText, FileError, MAX_FILE_BYTES } from '../../workspace/files';
import { workspaceModelPath } from '../../model-store/model-path';
import { findRoot } from '../../workspace/root';
import { isLockFile } from '../../workspace/word-files';
import { ProgressBar } from '../progress';

export const STANDARD_INPUT = 'standard input';

export function projectRoot(): string {
  return findRoot(join(process.cwd(), 'model.bin')) ?? process.cwd();
}

/** The file that `--model` stands for; undefined for the bundled model. */
export function modelPath(option: string | undefined): string | undefined {
  if (option !== undefined) return option === 'bundled' ? undefined : option;
  const own = workspaceModelPath(projectRoot());
  return existsSync(own) ? own : undefined;
}

/** Waits for a slow reader, so that long output does not pile up in memory. */
export async function print(output: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(typeof output === 'string' ? encodeText(output) : output))
    await once(process.stdout, 'drain');
}

export function readsStandardInput(paths: readonly string[]): boolean {
  return paths.length === 0 || (paths.length === 1 && paths[0] === '-');
}

/** A single file needs no search, which takes long to load. */
export async function partsToRead(paths: readonly string[], lines: boolean): Promise<CorpusPart[]> {
  const entry = paths.length === 1 && !isLockFile(paths[0]) ? await stat(paths[0]).catch(() => undefined) : undefined;
  const files = entry?.isFile()
    ? [resolve(paths[0])]
    : await (await import('../../training/sources')).filesToRead(paths, process.cwd());
  return cutIntoParts(files, lines);
}

/** Whole lines, as they arrive. */
export async function* standardInputLines(): AsyncGenerator<Buffer> {
  let unfinished: Buffer[] = [];
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    const end = chunk.lastIndexOf('\n') + 1;
    if (end > 0) yield Buffer.concat([...unfinished, chunk.subarray(0, end)]);
    unfinished = [...(end > 0 ? [] : unfinished), chunk.subarray(end)];
    if (unfinished.reduce((sum, { length }) => sum + length, 0) > MAX_FILE_BYTES)
      throw new FileError(STANDARD_INPUT, `has a line longer than ${MAX_FILE_BYTES / 2 ** 20} MB; split it`);
  }
  yield Buffer.concat(unfinished);
}

/** With `printing`, the work writes its output as it goes, so a terminal that shows the output gets no bar. */
export async function withBar<Result>(
  work: (update: (fraction: number, stage: string) => void) => Promise<Result>,
  printing = false,
): Promise<Result> {
  if (printing && process.stdout.isTTY) return work(() => undefined);
  const bar = await ProgressBar.open('{bar} {percentage}% {stage}', 1);
  return work((fraction, stage) => bar.update(fraction, stage)).finally(() => bar.close());
}
