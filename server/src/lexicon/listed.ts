import { endingsOf } from '../knowledge/affixes';
import compiled from '../knowledge/compiled/listed-words.json';
import { holdsBeginning, lookUp } from '../knowledge/packed-map';
import { wordClass } from '../knowledge/word-classes';
import { analyseNoun } from '../morphology/nouns';
import { append } from '../text/append';
import { lazy } from '../text/memo';
import { type ListedWords, RIGHT_IN, SPELLING_REASONS, type SpellingReason } from './listed-data';
import { nearWordsByLetter } from './near-words';

const lists: ListedWords = compiled;

export interface Misspelling {
  /** Best first. */
  readonly rights: readonly string[];
  /** Its inflected forms may be other words. */
  readonly isExact: boolean;
  /** It was standard once, and old prose may keep it. */
  readonly isOld: boolean;
  readonly reason?: SpellingReason;
}

/** With `length`, for so many of the word's first letters. */
export function listedMisspelling(word: string, length?: number): Misspelling | undefined {
  const columns = lookUp(lists.misspellings, word, length);
  if (columns === undefined) return undefined;
  const [rights, written] = columns.split('\t');
  const flags = written.split(' ');
  return {
    rights: rights.split('/'),
    isExact: flags.includes('exact'),
    isOld: flags.includes('old'),
    reason: SPELLING_REASONS.find(reason => flags.includes(reason)),
  };
}

export const beginsWithMisspelling = (word: string): boolean => holdsBeginning(lists.misspellings, word);

const isIn = (list: string, word: string): boolean => lookUp(lists.right, word)?.includes(list) ?? false;

export const isListedAsRight = (word: string): boolean => isIn(RIGHT_IN.accepted, word);
/** Nearly any shorter word is one slip from another. */
const MIN_FIX = 5;

/** Whether the list of misspellings gives it as the right form. */
export const isListedAsFix = (word: string): boolean => word.length >= MIN_FIX && isIn(RIGHT_IN.fix, word);
export const isLoanword = (word: string): boolean => isIn(RIGHT_IN.loanwords, word);

const MIN_LOANWORD_STEM = 3;

export const isInflectedLoanword = (word: string): boolean =>
  analyseNoun(word).some(({ stem }) => stem.length >= MIN_LOANWORD_STEM && isLoanword(stem));

const MIN_ENGLISH_STEM = 5;

const englishEndings = lazy(() => endingsOf(wordClass('english-ending')));

/** Whether it is a loanword with an ending that was borrowed too: ফিল্টারড. */
export function hasEnglishEnding(word: string): boolean {
  return englishEndings()
    .of(word)
    .some(({ length }) => word.length - length >= MIN_ENGLISH_STEM && isLoanword(word.slice(0, -length)));
}

/** The loanwords that a slip may have been meant as. */
export const listedTargets = nearWordsByLetter(letter => lists.targets[letter]?.split(' ') ?? []);

export interface Meaning {
  readonly en: string;
  readonly bn: string;
}

const confusions = lazy(() => {
  const sets = new Map<string, string[]>(),
    partners = new Map<string, string[]>(),
    meanings = new Map<string, Meaning>();
  for (const [set, word, en, bn] of lists.confusions) {
    append(sets, set, word);
    meanings.set(word, { en, bn });
  }
  for (const words of sets.values())
    for (const word of words) for (const other of words) if (other !== word) append(partners, word, other);
  return { partners, meanings };
});

const NO_PARTNERS: readonly string[] = [];

/** The right words that this one is written for. */
export const confusedWith = (word: string): readonly string[] => confusions().partners.get(word) ?? NO_PARTNERS;
export const meaningOf = (word: string): Meaning | undefined => confusions().meanings.get(word);
