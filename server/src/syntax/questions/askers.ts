// When each question word asks. Most of them also exclaim, mean "some", or spell another word.
import type { WordClassName } from '../../knowledge/word-classes';
import type { Cursor } from '../cursor';
import { agrees, NOUN_PERSONS } from '../subjects';
import { hasForm, isPronoun, isVerb, isVerbIn } from '../words';
import type { Question } from './question';

type Test = (question: Question) => boolean;

export const isNegative: Test = ({ words, verbs }) =>
  words.some(word => word.isIn('verbless-ending') || word.isIn('is-not')) ||
  verbs.some(verb => verb.finite.at(0)?.negative === true);

/** কত খুঁজেছি: nobody asks what he has done himself. */
export const tellsOfSelf: Test = ({ verb }) =>
  verb !== undefined &&
  verb.finite.length > 0 &&
  verb.finite.every(({ person, form }) => person === 'first' && form !== 'future');

const mayCommand: Test = ({ verb }) => verb !== undefined && hasForm(verb.finite, 'imperative');

export const looksAhead: Test = ({ verb }) => verb !== undefined && hasForm(verb.finite, 'future');

/** "You" is named, or the verb can have no other subject. */
export const isToYou: Test = question => {
  const { you, verb } = question;
  if (tellsOfSelf(question)) return false;
  if (you) return true;
  return (
    verb !== undefined && verb.finite.length > 0 && !mayCommand(question) && !agrees(verb, ['first', ...NOUN_PERSONS])
  );
};

/** কী খাবার খাবে, কত টাকা লাগবে. */
const asksOfPlan: Test = question => looksAhead(question) && question.asker.next.next === question.verb;

export const statesOrExclaims = ({ next }: Cursor): boolean =>
  next.isIn('exclaimed') || next.isIn('after-stating-question-word');

const asksWhat: Test = question => {
  const { asker, verb } = question,
    { next } = asker;
  if (statesOrExclaims(asker)) return false;
  if (next.isIn('what') || next.isIn('asked-with-what') || next === verb) return true;
  return verb !== undefined && (isVerb(next) || isToYou(question) || asksOfPlan(question));
};

/** A case ending may be written apart (রহিম কে), and কে is also an initial. */
const asksWho: Test = ({ previous, asker, words, verb }) => {
  if (asker.next.isIn('initial') || previous?.isIn('initial') || previous?.isIn('takes-detached-ke')) return false;
  if (verb && !agrees(verb, NOUN_PERSONS)) return false;
  if (!previous || isPronoun(previous) || previous.isIn('before-asking-who') || previous.kind === 'mark') return true;
  // With no other word that could be the subject, কে is: ছবিটা কে এঁকেছে.
  const hasOtherSubject = words.some(word => word.precedes(previous) && !word.isIn('before-noun-in-question'));
  return verb !== undefined && !hasOtherSubject && previous.isIn('looks-complete');
};

const asksWhose: Test = ({ previous, asker }) => !asker.next.isEnd || previous?.isIn('looks-complete') === true;

/** কাদের is also a name, which would take an honorific verb. */
const asksWhosePlural: Test = ({ previous, verb }) =>
  (!previous || isPronoun(previous) || previous.isIn('looks-picked-out')) &&
  (!verb || !agrees(verb, ['honorific']) || previous?.isIn('you') === true);

/** কোন is often written for কোনো, "any", which needs a negation or a condition. */
const asksWhich: Test = question => {
  const { asker, words, verb } = question,
    { next } = asker;
  const isConditional = words.some(word => word !== verb && hasForm(word.nonFinite, 'conditional'));
  if (isNegative(question) || isConditional || next.isIn('which') || next.isIn('after-stating-question-word'))
    return false;
  return (
    next.isIn('asked-with-which') || isToYou(question) || (looksAhead(question) && verb?.finite[0].person === 'first')
  );
};

const asksHowMuch: Test = question => {
  const { asker, words, verb, previous, you } = question,
    { next } = asker;
  const saysHowLong = words.some(word => asker.precedes(word) && word.isIn('after-long-time'));
  if (isNegative(question) || tellsOfSelf(question) || saysHowLong || next.isIn('exclaimed') || next.isIn('what'))
    return false;
  if (asker.isIn('how-much'))
    return isVerb(next) || next.isIn('asked-amount') || isToYou(question) || asksOfPlan(question);
  // কয়টা and কদিন also mean "a few": কয়টা টাকা দাও.
  if (asker.isIn('question-word-or-a-few') && mayCommand(question) && you !== 'nominative') return false;
  const isMeasured = verb
    ? looksAhead(question) || (isVerbIn(verb, 'verb-of-amount') && hasForm(verb.finite, 'present'))
    : previous !== undefined && !next.isIn('after-some-days');
  return isMeasured || isToYou(question);
};

/** মন কেমন করে is a longing, and কেমন করে before another verb is "how". */
const asksHow: Test = question => {
  const { asker, verb, you } = question;
  if (statesOrExclaims(asker) || !verb) return false;
  if (asker.next === verb) return !isVerbIn(verb, 'verb-do');
  return asker.next.isIn('having-done') ? !hasForm(verb.finite, 'present') || isToYou(question) : you === 'nominative';
};

const asksWhere: Test = question => isToYou(question) || question.asker.next === question.verb;

const TESTS: readonly (readonly [WordClassName, Test])[] = [
  ['question-word-of-amount', asksHowMuch],
  ['what', asksWhat],
  ['whether', asksWhat],
  ['who', asksWho],
  ['whose', asksWhose],
  ['whose-or-name', asksWhosePlural],
  ['which', asksWhich],
  ['how-or-somehow', asksHow],
  ['where-in-verse', isToYou],
  ['where-or-fish', asksWhere],
];

/** Undefined for a word that has no other use to tell its asking from. */
export const testFor = (asker: Cursor): Test | undefined => TESTS.find(([name]) => asker.isIn(name))?.[1];
