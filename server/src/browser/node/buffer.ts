export function transcode(bytes: Buffer, from: BufferEncoding, to: BufferEncoding): Buffer {
  return Buffer.from(bytes.toString(from), to);
}

export function isUtf8(bytes: Buffer): boolean {
  return Buffer.from(bytes.toString()).equals(bytes);
}
