import { stat } from 'node:fs/promises';
import { FileError } from '../workspace/files';
import type { Projects } from '../workspace/projects';
import { isWordFile } from '../workspace/word-files';

/** A whole file of prose, or the lines of a corpus file that start within `bytes`. */
export interface CorpusPart {
  readonly path: string;
  /** In bytes. */
  readonly size: number;
  readonly bytes?: { readonly start: number; readonly end: number };
  readonly proseFences?: readonly string[];
}

const PART_BYTES = 1 << 20;

/** With `lines`, each line is a paragraph, and a file is cut into parts that threads can share. */
export async function cutIntoParts(
  files: readonly string[],
  lines: boolean,
  proseFences?: readonly string[],
): Promise<CorpusPart[]> {
  const parts: CorpusPart[] = [];
  let projects: Projects | undefined;
  for (const path of files) {
    const entry = await stat(path).catch((error: unknown) => Promise.reject(new FileError(path, error)));
    if (!entry.isFile()) throw new FileError(path, 'not a regular file');
    const isCut = lines && !isWordFile(path);
    if (!isCut) {
      // A configuration takes all the rules to read, which a corpus of lines can do without.
      projects ??= new (await import('../workspace/projects')).Projects();
      parts.push({
        path,
        size: entry.size,
        proseFences: projects.of(path).optionsFor(path, { proseFences }).proseFences,
      });
    }
    for (let start = 0; isCut && start < entry.size; start += PART_BYTES) {
      const end = Math.min(entry.size, start + PART_BYTES);
      parts.push({ path, size: end - start, bytes: { start, end } });
    }
  }
  return parts;
}
