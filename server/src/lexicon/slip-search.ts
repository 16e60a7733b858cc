import { firstLetterCode, firstSlipFrom, MAX_SLIP_LETTERS, packLetters, type Slips, unpackLetters } from './slips';

/*
 * Undoing every known slip at every place of a word makes hundreds of strings. A polynomial hash gives each one's
 * hash in constant time, and a Bloom filter of the right words lets only a few through to be built and looked up.
 */
const BASE = 0x01000193;
const FILTER_WORDS = 1 << 17;
export const MAX_SEARCHED_LENGTH = 32;

const heads = new Int32Array(MAX_SEARCHED_LENGTH + 1);
const tails = new Int32Array(MAX_SEARCHED_LENGTH + 1);
const powers = new Int32Array(MAX_SEARCHED_LENGTH + 1).fill(1);
for (let length = 1; length < powers.length; length++) powers[length] = Math.imul(powers[length - 1], BASE);

const mix = (hash: number): number => Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
const cellOf = (mixed: number): number => mixed >>> 15;
const bitsOf = (mixed: number): number => (1 << mixed) | (1 << (mixed >>> 5)) | (1 << (mixed >>> 10));

export function buildWordFilter(words: readonly string[]): Int32Array {
  const filter = new Int32Array(FILTER_WORDS);
  for (const word of words) {
    let hash = 0;
    for (let at = 0; at < word.length; at++) hash = (Math.imul(hash, BASE) + word.charCodeAt(at)) | 0;
    filter[cellOf(mix(hash))] |= bitsOf(mix(hash));
  }
  return filter;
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
        if ((filter[cellOf(mixed)] & bits) === bits) found(word.slice(0, start) + unpackLetters(slips.intended[slip]) + word.slice(end), slips.costs[slip]);
      }
    }
  }
}
