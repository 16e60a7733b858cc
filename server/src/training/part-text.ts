import { isUtf8, transcode } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { formatOf, loadFormat, readProse } from '../formats';
import { hasBangla } from '../text/script';
import { FileError, MAX_FILE_BYTES } from '../workspace/files';
import { readDocument } from '../workspace/read-document';
import type { CorpusPart } from './corpus-parts';

const LINE_FEED = 0x0a;
const READ_AHEAD_BYTES = 1 << 14;

export async function paragraphsOf({ path, bytes, proseFences }: CorpusPart): Promise<string[]> {
  return bytes
    ? decodeLines(readLines(path, bytes.start, bytes.end), path)
    : proseOf((await readDocument(path)).text, path, proseFences);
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

/** Several times quicker than decoding UTF-8 directly. */
export function toUtf16(bytes: Buffer, path: string): Buffer {
  if (!isUtf8(bytes)) throw new FileError(path, 'not UTF-8 text; save it as UTF-8');
  return transcode(bytes, 'utf8', 'utf16le');
}

export function decodeLines(bytes: Buffer, path: string): string[] {
  const lines = toUtf16(bytes, path).toString('utf16le').split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** Infinity if no line starts before `limit`. */
function lineStartFrom(file: number, offset: number, limit: number): number {
  if (offset === 0) return 0;
  const ahead = Buffer.alloc(READ_AHEAD_BYTES);
  for (let at = offset - 1; at < limit; at += READ_AHEAD_BYTES) {
    const bytesRead = readSync(file, ahead, 0, READ_AHEAD_BYTES, at);
    const found = ahead.subarray(0, bytesRead).indexOf(LINE_FEED);
    if (found >= 0 || bytesRead < READ_AHEAD_BYTES) return at + (found >= 0 ? found + 1 : bytesRead);
  }
  return Infinity;
}

/** The whole lines that start in `start..end`. They are read into `room` if they fit, which spares the system finding fresh memory. */
export function readLines(path: string, start: number, end: number, room = Buffer.alloc(0)): Buffer {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const first = lineStartFrom(file, start, end);
    if (first >= end) return Buffer.alloc(0);
    const length = lineStartFrom(file, end, first + MAX_FILE_BYTES) - first;
    if (length === Infinity) throw new Error(`has a line longer than ${MAX_FILE_BYTES / 2 ** 20} MB; split it`);
    const lines = length <= room.length ? room : Buffer.allocUnsafe(length);
    return lines.subarray(0, readSync(file, lines, 0, length, first));
  } catch (error) {
    throw new FileError(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
