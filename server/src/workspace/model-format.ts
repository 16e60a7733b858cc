import { createHash } from 'node:crypto';

/*
 * A model file, little-endian:
 *    0  magic number
 *    8  format version
 *   12  length of the header
 *   16  SHA-256 of everything after it
 *   48  the header: JSON, in which {"$array": [type, offset, length]} stands for a typed array
 *    …  the arrays, each aligned to 8 bytes; offsets count from the first
 */
const MAGIC = 'BNLINTLM';
export const FORMAT_VERSION = 1;
const VERSION_AT = 8, HEADER_LENGTH_AT = 12, CHECKSUM_AT = 16, HEADER_AT = 48;
export const PREAMBLE_BYTES = HEADER_AT;
const MAX_HEADER_BYTES = 1 << 20;

const ARRAY_TYPES = { Int8Array, Uint8Array, Uint16Array, Int32Array, Uint32Array, Float32Array };
type ArrayReference = [type: keyof typeof ARRAY_TYPES, offset: number, length: number];

const aligned = (offset: number): number => Math.ceil(offset / 8) * 8;
const checksumOf = (bytes: Buffer): Buffer => createHash('sha256').update(bytes.subarray(HEADER_AT)).digest();

/** `model` is plain data and typed arrays. */
export function encodeModel(model: object): Uint8Array {
  const arrays: [ArrayBufferView, number][] = [];
  let size = 0;
  const header = Buffer.from(
    JSON.stringify(model, (_, value: unknown) => {
      if (!ArrayBuffer.isView(value)) return value;
      const offset = size;
      arrays.push([value, offset]);
      size = aligned(offset + value.byteLength);
      return { $array: [value.constructor.name, offset, (value as Uint8Array).length] };
    }),
  );
  const base = aligned(HEADER_AT + header.length);
  const bytes = Buffer.alloc(base + size);
  bytes.write(MAGIC);
  bytes.writeUInt32LE(FORMAT_VERSION, VERSION_AT);
  bytes.writeUInt32LE(header.length, HEADER_LENGTH_AT);
  bytes.set(header, HEADER_AT);
  for (const [array, offset] of arrays) bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), base + offset);
  bytes.set(checksumOf(bytes), CHECKSUM_AT);
  return bytes;
}

/** The first bytes are enough to refuse most wrong files, however large. */
export function checkPreamble(bytes: Buffer): void {
  if (bytes.toString('latin1', 0, MAGIC.length) !== MAGIC) throw new Error('not a Bangla Lint model');
  if (bytes.length < PREAMBLE_BYTES) throw new Error('damaged (it is cut short)');
  const version = bytes.readUInt32LE(VERSION_AT);
  if (version > FORMAT_VERSION) throw new Error(`made by a newer Bangla Lint (format ${version}; this one reads ${FORMAT_VERSION})`);
  if (version < FORMAT_VERSION || bytes.readUInt32LE(HEADER_LENGTH_AT) > MAX_HEADER_BYTES) throw new Error('damaged (its header makes no sense)');
}

/** The arrays are views of `file`, which must start on a multiple of 8. One that is cut short is refused even without `verify`. */
export function decodeModel(file: Uint8Array, { verify = true } = {}): unknown {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  checkPreamble(bytes);
  if (verify && !checksumOf(bytes).equals(bytes.subarray(CHECKSUM_AT, HEADER_AT))) throw new Error('damaged (its checksum does not match)');

  const headerLength = bytes.readUInt32LE(HEADER_LENGTH_AT);
  const base = aligned(HEADER_AT + headerLength);
  try {
    return JSON.parse(bytes.toString('utf8', HEADER_AT, HEADER_AT + headerLength), (_, value: { $array?: ArrayReference } | null) => {
      if (!value?.$array) return value;
      const [type, offset, length] = value.$array;
      const Type = ARRAY_TYPES[type];
      if (!(offset >= 0 && base + offset + length * Type.BYTES_PER_ELEMENT <= bytes.length)) throw new RangeError();
      return new Type(bytes.buffer as ArrayBuffer, bytes.byteOffset + base + offset, length);
    });
  } catch {
    throw new Error('damaged (its header does not fit its contents)');
  }
}
