const enum Cache {
  LineBytes = 64,
  /** Reading so many lines in order takes about as long as missing one. */
  LinesPerMiss = 4,
}

/** Takes what was read only to have it in the processor's cache. Otherwise the compiler would drop those reads. */
export const FETCHED = new Int32Array(1);

/** Brings an array into the cache by reading it in order, if that is quicker than so many scattered reads of memory. */
export function sweep({ buffer, byteOffset, byteLength }: ArrayBufferView, reads: number): void {
  if (byteLength > reads * Cache.LinesPerMiss * Cache.LineBytes) return;
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  let fetched = 0;
  for (let at = 0; at < byteLength; at += Cache.LineBytes) fetched ^= bytes[at];
  FETCHED[0] = fetched;
}
