import {
  type Entry,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/index-native.js';

/** The library stops at the size that an entry declares, so the declared sizes can be trusted. */
export const MAX_UNPACKED_BYTES = 256 * 2 ** 20;
const IN_THIS_THREAD = { useWebWorkers: false };
/** What every reader of Word documents takes: sizes before the data, and no extra fields. */
const PLAIN_ZIP = { ...IN_THIS_THREAD, dataDescriptor: false, extendedTimestamp: false, zip64: false };

export function damaged(what: string, cause?: unknown): Error {
  return new Error(`not a Word document, or a damaged one (${what})`, { cause });
}

/** The names of parts tell no case apart. */
const keyOf = (name: string): string => name.toLowerCase();

function streamOf(pieces: Iterator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    pull(stream) {
      const piece = pieces.next();
      if (piece.done) stream.close();
      else stream.enqueue(piece.value);
    },
  });
}

/** The zip file that a .docx is. */
export class Archive {
  private readonly files: ReadonlyMap<string, FileEntry>;

  private constructor(private readonly entries: readonly Entry[]) {
    this.files = new Map(entries.flatMap(entry => (entry.directory ? [] : [[keyOf(entry.filename), entry]])));
  }

  static async open(bytes: Uint8Array): Promise<Archive> {
    const entries = await new ZipReader(new Uint8ArrayReader(bytes), IN_THIS_THREAD)
      .getEntries()
      .catch((error: Error) => Promise.reject(damaged('it is no whole zip archive', error)));
    if (entries.some(({ encrypted }) => encrypted)) throw new Error('an encrypted archive; save it without a password');
    if (
      entries.reduce((sum, entry) => sum + Math.max(entry.uncompressedSize, entry.compressedSize), 0) >
      MAX_UNPACKED_BYTES
    )
      throw new Error(`unpacks to more than ${MAX_UNPACKED_BYTES / 2 ** 20} MB; split it`);
    return new Archive(entries);
  }

  has(name: string): boolean {
    return this.files.has(keyOf(name));
  }

  async read(name: string): Promise<Uint8Array> {
    const entry = this.files.get(keyOf(name));
    if (!entry) throw damaged(`it lacks ${name}`);
    return entry
      .getData(new Uint8ArrayWriter(), { checkCrc32: true })
      .catch((error: Error) => Promise.reject(damaged(`${name} cannot be unpacked`, error)));
  }

  /** A copy with these parts replaced or added. The others are copied as they are packed. */
  async with(parts: ReadonlyMap<string, Iterator<Uint8Array>>): Promise<Uint8Array> {
    const writer = new ZipWriter(new Uint8ArrayWriter(), PLAIN_ZIP);
    const replaced = new Map([...parts].map(([name, bytes]) => [keyOf(name), bytes]));
    for (const entry of this.entries) {
      const { filename, lastModDate } = entry,
        bytes = replaced.get(keyOf(filename));
      if (entry.directory) await writer.add(filename, undefined, { entry });
      else if (bytes) await writer.add(filename, streamOf(bytes), { lastModDate });
      else {
        const packed = await entry.getData(new Uint8ArrayWriter(), { passThrough: true });
        await writer.add(filename, new Uint8ArrayReader(packed), { entry, passThrough: true });
      }
    }
    for (const [name, bytes] of parts) if (!this.has(name)) await writer.add(name, streamOf(bytes));
    return writer.close();
  }
}
