import { append } from '../text/append';
import { letterBit } from './joints';

/** A bit for each letter that a word holds, with several letters to a bit. One slip changes two bits at most. */
export function letterMask(word: string): number {
  let mask = 0;
  for (let at = 0; at < word.length; at++) mask |= letterBit(word.charCodeAt(at));
  return mask;
}

/** Two at most. */
type Slips = 1 | 2;

/** Clears the lowest so many set bits, two at most, without a branch. */
function withoutLowest(bits: number, count: number): number {
  bits &= bits - ((count + 1) >> 1);
  return bits & (bits - (count >> 1));
}

/** Whether at most so many letters dropped, added, mistyped or swapped turn one word into the other. */
export function isWithinSlips(a: string, b: string, slips: number, i = 0, j = 0): boolean {
  for (; i < a.length && j < b.length && a.charCodeAt(i) === b.charCodeAt(j); i++) j++;
  const restOfA = a.length - i,
    restOfB = b.length - j;
  if (restOfA === 0 || restOfB === 0) return restOfA + restOfB <= slips;
  const left = slips - 1,
    surplus = restOfA - restOfB;
  const keepsLength = Math.abs(surplus) <= left;
  return (
    (keepsLength && isWithinSlips(a, b, left, i + 1, j + 1)) ||
    (Math.abs(surplus - 1) <= left && isWithinSlips(a, b, left, i + 1, j)) ||
    (Math.abs(surplus + 1) <= left && isWithinSlips(a, b, left, i, j + 1)) ||
    (keepsLength && restOfA > 1 && restOfB > 1 && isSwap(a, b, i, j) && isWithinSlips(a, b, left, i + 2, j + 2))
  );
}

const isSwap = (a: string, b: string, i: number, j: number): boolean =>
  a.charCodeAt(i) === b.charCodeAt(j + 1) && a.charCodeAt(i + 1) === b.charCodeAt(j);

/** Finds the words of a list that are a slip or two from a word, by a scan that passes over nearly all on their masks. */
export class NearWords {
  constructor(
    private readonly masks: Int32Array,
    private readonly wordAt: (index: number) => string,
  ) {}

  within(slips: Slips, word: string, from = 0, to = this.masks.length): string[] {
    const mask = letterMask(word),
      found: string[] = [];
    for (let index = from; (index = this.nextNear(slips, mask, index, to)) < to; index++) {
      const other = this.wordAt(index),
        growth = other.length - word.length,
        left = slips - Math.abs(growth);
      // A slip that adds a letter removes none, and the other way round.
      const changed = growth > 0 ? mask & ~this.masks[index] : this.masks[index] & ~mask;
      if (left >= 0 && withoutLowest(changed, left) === 0 && isWithinSlips(word, other, slips) && other !== word)
        found.push(other);
    }
    return found;
  }

  private nextNear(slips: Slips, mask: number, from: number, to: number): number {
    const { masks } = this;
    let index = from;
    while (index < to && withoutLowest(mask & ~masks[index], slips) | withoutLowest(masks[index] & ~mask, slips))
      index++;
    return index;
  }
}

export const nearWordsIn = (words: readonly string[]): NearWords =>
  new NearWords(Int32Array.from(words, letterMask), at => words[at]);

type NearWordSearch = (slips: Slips, word: string) => string[];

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
