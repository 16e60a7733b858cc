import { findHash } from './tag-table';

/** What untagged text shows of a word: how often it does each of these, as one of four levels. */
export const HABITS = ['takesGenitive', 'beforeDo', 'afterIntensifier', 'afterGenitive', 'beforePostposition', 'beforeMark'] as const;
export type Habit = (typeof HABITS)[number];

export const WORD_KINDS = ['unlisted', 'noun', 'adjective', 'nounOrAdjective', 'adverb', 'name'] as const;
export type WordKind = (typeof WORD_KINDS)[number];

/** The commonest words of the corpus. A profile has two bits for each habit, then the word's kind in dictionaries. */
export interface ProfileData {
  /** Ascending. */
  readonly hashes: Int32Array;
  readonly profiles: Uint16Array;
}

export interface Profile {
  readonly kind: WordKind;
  /** From 0 to 3, in the order of `HABITS`. */
  readonly levels: readonly number[];
}

const LEVEL_BITS = 2;

export function packProfile({ kind, levels }: Profile): number {
  return levels.reduceRight((bits, level) => (bits << LEVEL_BITS) | level, WORD_KINDS.indexOf(kind));
}

export function profileOf({ hashes, profiles }: ProfileData, word: string): Profile | undefined {
  const at = findHash(hashes, word);
  if (at < 0) return undefined;
  return { kind: WORD_KINDS[profiles[at] >> (LEVEL_BITS * HABITS.length)], levels: HABITS.map((_, index) => (profiles[at] >> (LEVEL_BITS * index)) & 3) };
}
