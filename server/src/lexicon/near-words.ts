import { append } from '../text/append';
import { letterBit } from './joints';

/** A bit for each letter that a word holds, with several letters to a bit. One slip changes two bits at most. */
export function letterMask(word: string): number {
  let mask = 0;
  for (let at = 0; at < word.length; at++) mask |= letterBit(word.charCodeAt(at));
  return mask;
}

function hasFewBits(bits: number, most: number): boolean {
  for (; most > 0; most--) bits &= bits - 1;
  return bits === 0;
}

/** Whether at most so many letters dropped, added, mistyped or swapped turn one word into the other. */
export function isWithinSlips(a: string, b: string, slips: number, i = 0, j = 0): boolean {
  for (; i < a.length && j < b.length && a.charCodeAt(i) === b.charCodeAt(j); i++) j++;
  const restOfA = a.length - i,
    restOfB = b.length - j;
  if (restOfA === 0 || restOfB === 0) return restOfA + restOfB <= slips;
  if (slips === 0 || Math.abs(restOfA - restOfB) > slips) return false;
  return (
    isWithinSlips(a, b, slips - 1, i + 1, j + 1) ||
    isWithinSlips(a, b, slips - 1, i + 1, j) ||
    isWithinSlips(a, b, slips - 1, i, j + 1) ||
    (a[i] === b[j + 1] && a[i + 1] === b[j] && isWithinSlips(a, b, slips - 1, i + 2, j + 2))
  );
}

/** Finds the words of a list that are a slip or two from a word, by a scan that passes over nearly all on their masks. */
export class NearWords {
  constructor(
    private readonly masks: Int32Array,
    private readonly wordAt: (index: number) => string,
    private readonly lengthAt = (index: number): number => wordAt(index).length,
  ) {}

  within(slips: number, word: string, from = 0, to = this.masks.length): string[] {
    const { masks } = this,
      mask = letterMask(word),
      found: string[] = [];
    for (let index = from; index < to; index++) {
      const lacked = mask & ~masks[index];
      if (!hasFewBits(lacked, slips) || !hasFewBits(masks[index] & ~mask, slips)) continue;
      if (Math.abs(this.lengthAt(index) - word.length) > slips) continue;
      const other = this.wordAt(index);
      if (other !== word && isWithinSlips(word, other, slips)) found.push(other);
    }
    return found;
  }
}

export const nearWordsIn = (words: readonly string[]): NearWords =>
  new NearWords(Int32Array.from(words, letterMask), at => words[at]);

type NearWordSearch = (slips: number, word: string) => string[];

/** Searches among the words with the same first letter, which a slip seldom touches. */
export function nearWordsByLetter(wordsWith: (firstLetter: string) => readonly string[]): NearWordSearch {
  const indexes = new Map<string, NearWords>();
  return (slips, word) => {
    let index = indexes.get(word[0]);
    if (!index) indexes.set(word[0], (index = nearWordsIn(wordsWith(word[0]))));
    return index.within(slips, word);
  };
}

export function byFirstLetter(words: Iterable<string>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const word of words) append(groups, word[0], word);
  return groups;
}

export function indexNearWords(words: Iterable<string>): NearWordSearch {
  const groups = byFirstLetter(words);
  return nearWordsByLetter(letter => groups.get(letter) ?? []);
}
