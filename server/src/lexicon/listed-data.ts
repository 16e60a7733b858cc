import type { PackedMap } from '../knowledge/packed-map';

/** The rules of spelling that a misspelling may break. */
export const SPELLING_REASONS = [
  'natva',
  'no-natva',
  'shatva',
  'no-shatva',
  'sandhi',
  'short-i',
  'anjali',
  'ik',
  'reph',
  'visarga',
  'moved-reph',
  'moved-nasal',
] as const;
export type SpellingReason = (typeof SPELLING_REASONS)[number];

export const MISSPELLING_FLAGS = ['exact', 'old', ...SPELLING_REASONS] as const;

/** The lists that can hold a word to be right. `fix` is the right column of the misspellings. */
export const RIGHT_IN = { accepted: 'a', loanwords: 'l', fix: 'f' } as const;

/** The lists of server/data as the build leaves them. */
export interface ListedWords {
  /** The letters of `RIGHT_IN` for each word. */
  readonly right: PackedMap;
  /** The loanwords by their first letter, parted by spaces. An accepted word is no target, as a name has other right spellings. */
  readonly targets: Readonly<Partial<Record<string, string>>>;
  /** The other two columns of each line. */
  readonly misspellings: PackedMap;
  readonly confusions: readonly (readonly string[])[];
}
