import { isUtf8, transcode } from 'node:buffer';
import { open, stat } from 'node:fs/promises';
import { formatOf, loadFormat, readProse } from '../formats';
import { hasBangla } from '../text/script';
import { FileError, MAX_FILE_BYTES } from '../workspace/files';
import { Projects } from '../workspace/projects';
import { readDocument } from '../workspace/read-document';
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
const LINE_FEED = 0x0a;
const READ_AHEAD_BYTES = 1 << 14;

/** With `lines`, each line is a paragraph, and a file is cut into parts that threads can share. */
export async function cutIntoParts(
  files: readonly string[],
  lines: boolean,
  proseFences?: readonly string[],
): Promise<CorpusPart[]> {
  const parts: CorpusPart[] = [];
  const projects = new Projects();
  for (const path of files) {
    const entry = await stat(path).catch((error: unknown) => Promise.reject(new FileError(path, error)));
    if (!entry.isFile()) throw new FileError(path, 'not a regular file');
    const isCut = lines && !isWordFile(path);
    if (!isCut)
      parts.push({
        path,
        size: entry.size,
        proseFences: projects.of(path).optionsFor(path, { proseFences }).proseFences,
      });
    for (let start = 0; isCut && start < entry.size; start += PART_BYTES) {
      const end = Math.min(entry.size, start + PART_BYTES);
      parts.push({ path, size: end - start, bytes: { start, end } });
    }
  }
  return parts;
}

export async function paragraphsOf({ path, bytes, proseFences }: CorpusPart): Promise<string[]> {
  if (!bytes) return proseOf((await readDocument(path)).text, path, proseFences);
  return decodeLines(
    await readLines(path, bytes.start, bytes.end).catch((error: unknown) => Promise.reject(new FileError(path, error))),
    path,
  );
}

async function proseOf(text: string, path: string, proseFences?: readonly string[]): Promise<string[]> {
  const format = formatOf({ path }) ?? 'plaintext';
  await loadFormat(format);
  try {
    return readProse(text, format, { proseFences })
      .blocks.map(block => block.text)
      .filter(hasBangla);
  } catch (error) {
    throw new FileError(path, error);
  }
}

export function decodeLines(bytes: Buffer, path: string): string[] {
  if (!isUtf8(bytes)) throw new FileError(path, 'not UTF-8 text; save it as UTF-8');
  // Several times quicker than decoding UTF-8 directly.
  const lines = transcode(bytes, 'utf8', 'utf16le').toString('utf16le').split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** The whole lines that start in `start..end`. */
async function readLines(path: string, start: number, end: number): Promise<Buffer> {
  const file = await open(path);
  try {
    const ahead = Buffer.alloc(READ_AHEAD_BYTES);
    const lineStartFrom = async (offset: number, limit: number): Promise<number> => {
      if (offset === 0) return 0;
      for (let at = offset - 1; at < limit; at += READ_AHEAD_BYTES) {
        const { bytesRead } = await file.read(ahead, 0, READ_AHEAD_BYTES, at);
        const found = ahead.subarray(0, bytesRead).indexOf(LINE_FEED);
        if (found >= 0 || bytesRead < READ_AHEAD_BYTES) return at + (found >= 0 ? found + 1 : bytesRead);
      }
      return Infinity;
    };
    const first = await lineStartFrom(start, end);
    if (first >= end) return Buffer.alloc(0);
    const last = await lineStartFrom(end, first + MAX_FILE_BYTES);
    if (last === Infinity) throw new Error(`has a line longer than ${MAX_FILE_BYTES / 2 ** 20} MB; split it`);
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(last - first), { position: first });
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
