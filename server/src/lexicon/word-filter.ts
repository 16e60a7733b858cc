/*
 * A Bloom filter of words under a polynomial hash, which gives the hash of a spliced word in constant time.
 * Hundreds of would-be words can so be tried, and only the few that pass need be built and looked up.
 */
const BASE = 0x01000193;
export const MAX_SEARCHED_LENGTH = 32;

const powers = new Int32Array(MAX_SEARCHED_LENGTH + 1).fill(1);
for (let length = 1; length < powers.length; length++) powers[length] = Math.imul(powers[length - 1], BASE);

export const extendHash = (hash: number, letter: number): number => (Math.imul(hash, BASE) + letter) | 0;

/** The hash of one stretch of letters followed by another, of this length. */
export const joinHashes = (head: number, tail: number, tailLength: number): number =>
  (Math.imul(head, powers[tailLength]) + tail) | 0;

export function wordHash(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = extendHash(hash, word.charCodeAt(at));
  return hash;
}

export const mixHash = (hash: number): number => Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
const cellOf = (mixed: number, filter: Int32Array): number => (mixed >>> 15) & (filter.length - 1);
const bitsOf = (mixed: number): number => (1 << mixed) | (1 << (mixed >>> 5)) | (1 << (mixed >>> 10));

/** `cells` is a power of two, 2¹⁷ at most. */
export function buildWordFilter(words: readonly string[], cells: number): Int32Array {
  const filter = new Int32Array(cells);
  for (const mixed of words.map(wordHash).map(mixHash)) filter[cellOf(mixed, filter)] |= bitsOf(mixed);
  return filter;
}

export function mayHold(filter: Int32Array, hash: number): boolean {
  const mixed = mixHash(hash);
  return (bitsOf(mixed) & ~filter[cellOf(mixed, filter)]) === 0;
}
