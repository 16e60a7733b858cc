// Many writers have one spelling for কি and কী, or for কোন and কোনো. Their spelling says nothing, so the company alone decides.
import { wordClass } from '../../knowledge/word-classes';
import { wordTable } from '../../knowledge/word-tables';
import type { DocumentFacts, Reporter, Sentence } from '../../rule-kit/rule';
import type { Cursor } from '../../syntax/cursor';
import { isInStatement, mayMeanAny } from './any-or-which';
import { mayMeanWhat } from './what-or-whether';

/** The n-gram model has also read blogs, which mix the words up. */
const GAIN_WEIGHT = 0.5;

/** The least scores that are shown in any document, and in one whose writer has the habit. */
const LEAST = {
  what: { always: 2.5, byHabit: 0.4 },
  anyInStatement: { always: -1, byHabit: -5.5 },
  anyElsewhere: { always: 2, byHabit: 0 },
};

/** A writer has the habit who puts the short form for the other this often, for each use of the other. */
const SHARE_OF_A_HABIT = 0.1;

const misusesTag = (short: string): string => `confusable:misused:${short}`;
const usesTag = (short: string): string => `confusable:kept-apart:${short}`;

export function tallyMisuse({ key }: Cursor, reporter: Reporter): void {
  reporter.tally(misusesTag(key));
}

/** Counts a কী or a কোনো. */
export function tallyKeptApart(word: Cursor, reporter: Reporter): void {
  if (!word.isIn('what') && !word.isIn('any')) return;
  for (const short of wordClass(word.isIn('what') ? 'whether' : 'which')) reporter.tally(usesTag(short));
}

const hasHabit = (document: DocumentFacts, short: string): boolean =>
  document.count(misusesTag(short)) > SHARE_OF_A_HABIT * document.count(usesTag(short));

export interface Unmarked {
  readonly right: string;
  readonly isSure: boolean;
  readonly holds: (document: DocumentFacts) => boolean;
}

function choiceAt(word: Cursor): { right?: string; least: (typeof LEAST)['what'] } | undefined {
  if (word.isIn('whether'))
    return mayMeanWhat(word) ? { right: [...wordClass('what')][0], least: LEAST.what } : undefined;
  if (!word.isIn('which') || !mayMeanAny(word)) return undefined;
  const right = wordTable('indefinites').get(word.key)?.[0];
  return { right, least: isInStatement(word) ? LEAST.anyInStatement : LEAST.anyElsewhere };
}

/** The word that a কি or কোন stands for, where no frame settles it. */
export function unmarkedAt(sentence: Sentence, word: Cursor): Unmarked | undefined {
  const { right, least } = choiceAt(word) ?? {};
  if (right === undefined || !least) return undefined;
  const score = sentence.preference(word.at, right) + GAIN_WEIGHT * sentence.gain(word.at, word.at + 1, [right]);
  if (score < least.byHabit) return undefined;
  const isSure = score >= least.always;
  return { right, isSure, holds: document => isSure || hasHabit(document, word.key) };
}
