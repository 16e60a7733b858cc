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

/** A list of words that need not be spelt out until they are asked for. */
interface WordList {
  /** Their `letterMask`s. */
  readonly masks: Int32Array;
  lengthAt(index: number): number;
  wordAt(index: number): string;
}

/** The first of these masks that lacks no more than `lost` bits of a mask, and has no more than `gained` others. */
function nextNear(masks: Int32Array, from: number, mask: number, lost: number, gained: number): number {
  let at = from;
  while (at < masks.length && withoutLowest(mask & ~masks[at], lost) | withoutLowest(masks[at] & ~mask, gained)) at++;
  return at;
}

/** Finds the words of a list that are a slip or two from a word, by a scan that passes over nearly all on their masks. */
export class NearWords {
  private readonly byLength = new Map<number, { indexes: readonly number[]; masks: Int32Array }>();

  constructor(private readonly list: WordList) {
    const groups = new Map<number, number[]>();
    for (let index = 0; index < list.masks.length; index++) append(groups, list.lengthAt(index), index);
    for (const [length, indexes] of groups)
      this.byLength.set(length, { indexes, masks: new Int32Array(indexes.map(index => list.masks[index])) });
  }

  /** In the order of the list. */
  within(slips: Slips, word: string): string[] {
    const mask = letterMask(word),
      found: number[] = [];
    for (let growth = -slips; growth <= slips; growth++) {
      const group = this.byLength.get(word.length + growth);
      if (!group) continue;
      // A slip that adds a letter removes none, and the other way round.
      const lost = slips - Math.max(0, growth),
        gained = slips + Math.min(0, growth);
      for (let at = 0; (at = nextNear(group.masks, at, mask, lost, gained)) < group.masks.length; at++) {
        const other = this.list.wordAt(group.indexes[at]);
        if (isWithinSlips(word, other, slips) && other !== word) found.push(group.indexes[at]);
      }
    }
    return found.length === 0 ? [] : found.sort((a, b) => a - b).map(index => this.list.wordAt(index));
  }
}

export const nearWordsIn = (words: readonly string[]): NearWords =>
  new NearWords({
    masks: new Int32Array(words.map(letterMask)),
    lengthAt: index => words[index].length,
    wordAt: index => words[index],
  });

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
