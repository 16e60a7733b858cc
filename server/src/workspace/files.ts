import { transcode } from 'node:buffer';
import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { decode, encodingOf } from '../text/encoding';
import { entryAt, readRegularFile } from './disk';
import { isOldWordFile, isWordFile, refusalOfWordFile } from './word-files';

/** Holds a project's word list, model and report. */
export const PROJECT_FOLDER = '.bangla-lint';

export const MAX_FILE_BYTES = 64 * 2 ** 20;
const TOO_LARGE = `larger than ${MAX_FILE_BYTES / 2 ** 20} MB; split it`;
const HEAD_BYTES = 1024;
const NOT_UTF8 = 'not UTF-8 text; save it as UTF-8';

/** A file that cannot be used, and why. */
export class FileError extends Error {
  readonly reason: string;

  constructor(
    readonly path: string,
    cause: unknown,
  ) {
    const reason = reasonOf(cause);
    super(`${path}: ${reason}`, { cause });
    this.reason = reason;
  }
}

/** For `catch`: blames the file. */
export function refusing(path: string): (cause: unknown) => never {
  return cause => {
    throw new FileError(path, cause);
  };
}

/** The system's own words for an error, without the call and the path that Node adds. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? error.message;
}

/** For a message that names the file itself. */
export function reasonWithoutPath(error: unknown): string {
  return error instanceof FileError ? error.reason : reasonOf(error);
}

/** Several times quicker than letting a stream encode the text. */
export function encodeText(text: string): Uint8Array {
  return text === '' ? new Uint8Array(0) : transcode(Buffer.from(text, 'utf16le'), 'utf16le', 'utf8');
}

/** UTF-8, or UTF-16 if a byte order mark says so. Anything else is refused with a `FileError`. */
export function decodeText(bytes: Buffer, path: string): string {
  const text = decode(bytes, encodingOf(bytes));
  // UTF-32 starts with the same mark.
  if (text !== undefined && !text.startsWith('\ufeff\0')) return text;
  const ifBijoy = 'or if it is in Bijoy, run "bangla-lint convert --from bijoy --encoding windows-1252"';
  throw new FileError(path, refusalOfWordFile(bytes, isOldWordFile(path)) ?? `${NOT_UTF8}, ${ifBijoy}`);
}

export async function readBytes(path: string): Promise<Buffer> {
  const refuse = refusing(path),
    entry = await entryAt(path).catch(refuse);
  if (entry.size > MAX_FILE_BYTES) refuse(TOO_LARGE);
  // A pipe or a device tells no size, and may never end.
  const bytes = await (
    entry.isFile() ? readRegularFile(path, entry.size) : buffer(createReadStream(path, { end: MAX_FILE_BYTES }))
  ).catch(refuse);
  return bytes.length > MAX_FILE_BYTES ? refuse(TOO_LARGE) : bytes;
}

/** Enough of a file to tell its kind. */
export function headOf(path: string): Promise<Buffer> {
  return buffer(createReadStream(path, { end: HEAD_BYTES - 1 }));
}

/** The text of a text file, which may be edited and written back. `readDocument` takes Word documents too. */
export async function readText(path: string): Promise<string> {
  if (isWordFile(path)) throw new FileError(path, 'a Word document, and no text file');
  return decodeText(await readBytes(path), path);
}

/** For a file that a project may lack. In a cloned project it may also be a link to a device or a pipe, which would never end. */
export function readIfPresent(path: string): string {
  if (!existsSync(path)) return '';
  const entry = statSync(path);
  if (!entry.isFile()) throw new FileError(path, 'not a regular file');
  if (entry.size > MAX_FILE_BYTES) throw new FileError(path, TOO_LARGE);
  // Lines get appended to it in UTF-8, so it may be in nothing else.
  return decode(readFileSync(path), 'utf-8') ?? refusing(path)(NOT_UTF8);
}

/** The path from `root` with forward slashes, or undefined if it lies outside. */
export function pathWithin(root: string, path: string): string | undefined {
  const inner = relative(root, resolve(root, path));
  return isAbsolute(inner) || inner.split(sep)[0] === '..' ? undefined : inner.replaceAll(sep, '/');
}
