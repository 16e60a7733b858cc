import { firstLetterCode, firstSlipFrom, MAX_SLIP_LETTERS, packLetters, type Slips, unpackLetters } from './slips';

/*
 * Undoing every known slip at every place of a word makes hundreds of strings. A polynomial hash gives each one's
 * hash in constant time, and a Bloom filter of the right words lets only a few through to be built and looked up.
 */
const BASE = 0x01000193;
export const MAX_SEARCHED_LENGTH = 32;

const heads = new Int32Array(MAX_SEARCHED_LENGTH + 1);
const tails = new Int32Array(MAX_SEARCHED_LENGTH + 1);
const powers = new Int32Array(MAX_SEARCHED_LENGTH + 1).fill(1);
for (let length = 1; length < powers.length; length++) powers[length] = Math.imul(powers[length - 1], BASE);

const mix = (hash: number): number => Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
const cellOf = (mixed: number, filter: Int32Array): number => (mixed >>> 15) & (filter.length - 1);
const bitsOf = (mixed: number): number => (1 << mixed) | (1 << (mixed >>> 5)) | (1 << (mixed >>> 10));

function mixedHash(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = (Math.imul(hash, BASE) + word.charCodeAt(at)) | 0;
  return mix(hash);
}

/** `cells` is a power of two, 2¹⁷ at most. */
export function buildWordFilter(words: readonly string[], cells: number): Int32Array {
  const filter = new Int32Array(cells);
  for (const mixed of words.map(mixedHash)) filter[cellOf(mixed, filter)] |= bitsOf(mixed);
  return filter;
}

export function mayHold(filter: Int32Array, word: string): boolean {
  const mixed = mixedHash(word);
  return (filter[cellOf(mixed, filter)] & bitsOf(mixed)) === bitsOf(mixed);
}

/** Calls `found` with each word that may be in the filter and is one slip away. */
export function undoSlips(word: string, slips: Slips, filter: Int32Array, found: (intended: string, cost: number) => void): void {
  const { length } = word;
  if (length > MAX_SEARCHED_LENGTH) return;
  for (let at = 0; at < length; at++) heads[at + 1] = Math.imul(heads[at], BASE) + word.charCodeAt(at);
  tails[length] = 0;
  for (let at = length - 1; at >= 0; at--) tails[at] = tails[at + 1] + Math.imul(word.charCodeAt(at), powers[length - 1 - at]);

  for (let start = 0; start <= length; start++) {
    for (let end = start; end <= Math.min(length, start + MAX_SLIP_LETTERS); end++) {
      const written = packLetters(word, start, end);
      for (let slip = firstSlipFrom(slips, written, 0); slips.written[slip] === written; slip++) {
        let hash = heads[start];
        for (let rest = slips.intended[slip]; rest !== 0; rest >>>= 8) hash = (Math.imul(hash, BASE) + firstLetterCode(rest)) | 0;
        const mixed = mix((Math.imul(hash, powers[length - end]) + tails[end]) | 0);
        const bits = bitsOf(mixed);
        if ((filter[cellOf(mixed, filter)] & bits) === bits) found(word.slice(0, start) + unpackLetters(slips.intended[slip]) + word.slice(end), slips.costs[slip]);
      }
    }
  }
}
