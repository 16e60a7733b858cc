// Questions with a word such as কে or কত.
import { hasForm, isPronoun } from '../words';
import { isNegative, isToYou, testFor } from './askers';
import type { Asking, Question } from './question';
import { isReported } from './reported';

/** Longer sentences hold reported questions that no sign shows, so the parser has to vouch for them. */
const MAX_WORDS = 10;
/** What is asked in passing, with a word that may also state, has no more words; and fewer still without a verb. */
const EVERYDAY = 8,
  VERBLESS = 5;

/** সে কবে চলে গেছে. */
const meansLongAgo = ({ asker, you, verb }: Question): boolean =>
  asker.isIn('question-word-or-long-ago') &&
  !you &&
  verb !== undefined &&
  hasForm(verb.finite, 'presentPerfect') &&
  hasForm(verb.previous.nonFinite, 'conjunctive');

/** না কেন is "ever" (যা-ই হোক না কেন), and শুধু আমি কেন is "not only I". */
const concedes = ({ asker, previous }: Question): boolean =>
  asker.isIn('why') &&
  previous !== undefined &&
  ((previous.isIn('not') && !asker.next.isEnd) || previous.previous.isIn('only'));

/** A কোন at the end is কোনো, and কয়টা in a longer sentence is "a few". */
const meansSome = ({ asker, words, you }: Question): boolean =>
  (asker.isIn('which') && asker.next.isEnd) ||
  (asker.isIn('question-word-or-a-few') && words.length > VERBLESS && !you);

/** কী মনে করে, before another verb. */
const meansOnImpulse = ({ asker: { next }, verb }: Question): boolean =>
  next.isIn('in-mind') && next.next.isIn('having-done') && verb !== undefined && next.next.precedes(verb);

/** A কে after the verb's object is its ending. */
const isCaseEnding = ({ asker, previous, verb }: Question): boolean =>
  asker.isIn('who') && verb !== undefined && previous !== undefined && verb.precedes(previous) && !isPronoun(previous);

export function asksOpenly(question: Question): Asking {
  const { words, asker, verb } = question;
  if (isReported(question) || meansLongAgo(question) || concedes(question) || meansSome(question)) return 'no';
  if (words.length > MAX_WORDS) return 'perhaps';
  if (meansOnImpulse(question) || isCaseEnding(question)) return 'no';
  // At the very end it asks, unless a clause of its own hangs on the verb: বলে দিচ্ছি আসল ব্যাপার কী.
  if (asker.next.isEnd && !asker.isIn('whose') && !asker.isIn('whose-or-name'))
    return verb?.precedes(asker.previous.previous) ? 'perhaps' : 'surely';
  if (verb ? verb.isIn('absent') && !asker.isIn('why') : words.length > VERBLESS) return 'no';
  const test = testFor(asker);
  if (!test) {
    if (verb) return 'surely';
    return words.some(word => word !== asker && word.isIn('question-word')) ? 'no' : 'probably';
  }
  if (!test(question)) return verb && !isNegative(question) && !asker.next.isIn('exclaimed') ? 'perhaps' : 'no';
  if (isToYou(question) || asker.next === verb) return 'surely';
  return words.length <= EVERYDAY ? 'probably' : 'perhaps';
}
