// Right words that the ranker suspects only because a like word is commoner beside their neighbours.
import { wordClass } from '../../knowledge/word-classes';
import { analyseNoun } from '../../morphology/nouns';
import { type DocumentFacts, type Reporter, WORDS_TAG } from '../../rule-kit/rule';
import type { Cursor } from '../../syntax/cursor';
import { hasForm, isFormIn, isVerb, readWord } from '../../syntax/words';

const I_FOR_Y_TAG = 'confusable:i-for-y';
/** A text of so many words would show twice that its writer puts ই for য়. */
const WORDS_TO_SHOW_A_HABIT = 400;

/** A word that a gloss follows is a term, and a single letter is named: কী (key), ‘দ’. */
export function isNamed({ key, previous, next }: Cursor): boolean {
  return (
    (next.key === '(' && next.next.kind === 'foreign') ||
    (key.length === 1 && previous.isPunctuation && next.isPunctuation)
  );
}

/** The models know বেছে and বেঁচে far better than বেচে, and so doubt বেচে দিল. */
export const opensCompoundVerb = (word: Cursor): boolean =>
  word.isIn('rare-with-giving') && isFormIn(word.next, 'verb-give');

/** The models know মতো far better, and so doubt সবার মত এক নয়. */
export const isJudgedOpinion = (word: Cursor): boolean =>
  word.isIn('opinion') &&
  word.next.isIn('said-of-opinion') &&
  (word.next.next.kind !== 'word' || word.next.next.isIn('denies'));

/** পরে, "later", follows a length of time or a genitive, or opens a sentence before its subject. */
function mayMeanLater({ previous, next }: Cursor): boolean {
  if (previous.isEdge) return !isVerb(next) && !next.isIn('after-having-read');
  return previous.isIn('before-later') || previous.isIn('looks-genitive');
}

/** Of a listed pair, the word that takes more trouble to write is mostly meant: কালো is seldom put for কাল, nor পড়ে for পরে. */
export function isSeldomASlip(word: Cursor, guess: string): boolean {
  if (word.isIn('having-read')) return !mayMeanLater(word);
  if (word.isIn('wearing')) return word.previous.isIn('garment') || word.previous.isIn('worn-on');
  if (word.isIn('any')) return word.later().at(-1)?.key !== '?';
  return word.key === `${guess}ো`;
}

const isGarment = ({ key }: Cursor): boolean => analyseNoun(key).some(({ stem }) => wordClass('garment').has(stem));

/** News prints পড়া so much oftener that the models doubt every পরা. */
const meansWearing = (word: Cursor): boolean =>
  isFormIn(word, 'verb-dress') || (isFormIn(word, 'verb-wear') && [...word.earlier(), ...word.later()].some(isGarment));

/** ওষুধ গিলে শুয়ে পড়ল: a finite verb follows, so this one need not be. After another participle it mostly is: গড়ে ওঠে. */
const leadsToVerb = (word: Cursor): boolean =>
  hasForm(word.nonFinite, 'conjunctive') &&
  !hasForm(word.previous.nonFinite, 'conjunctive') &&
  word.next.kind === 'word' &&
  !word.next.isIn('not') &&
  word.later().some(({ surelyFinite }) => surelyFinite);

/** Whether a guess outside the listed pairs only puts a commoner verb, or a commoner form, for one that fits. */
export function isFittingVerb(word: Cursor, guess: string): boolean {
  const meant = readWord(guess).finite;
  const sameVerb = meant.filter(({ lemma }) => word.finite.some(own => own.lemma === lemma));
  if (sameVerb.length === 0) return isVerb(readWord(guess)) && meansWearing(word);
  // A story says বললেন where news says বলেন.
  const isToldInPast = word.finite.some(
    own => own.form === 'past' && sameVerb.some(({ form, person }) => form === 'present' && person === own.person),
  );
  return isToldInPast || leadsToVerb(word);
}

const FINAL_I = /ই$/,
  LETTER_Y = 'য়';

const putsIForY = (written: string, meant: string): boolean =>
  written !== meant && written.replace(FINAL_I, LETTER_Y) === meant;

/** কথাই is the noun with stress. Those who write it for কথায় do so time and again. */
export function unlessStressed(word: Cursor, guess: string, reporter: Reporter): (document: DocumentFacts) => boolean {
  if (word.finite.length > 0 || !putsIForY(word.key, guess)) return () => true;
  reporter.tally(I_FOR_Y_TAG);
  return document => document.count(I_FOR_Y_TAG) > 1 || document.count(WORDS_TAG) < WORDS_TO_SHOW_A_HABIT;
}
