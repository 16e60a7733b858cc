// Sadhu verbs that are spelt like another word, so that only their place in the sentence tells.
import { wordClass } from '../../knowledge/word-classes';
import { wordTable } from '../../knowledge/word-tables';
import { analyseVerb, type VerbAnalysis } from '../../morphology/verbs';
import { phraseAround } from '../../syntax/clauses';
import type { Cursor } from '../../syntax/cursor';
import { markingOf } from '../../syntax/markings';
import { hasForm, isFormIn, isPronoun, isVerb, isVerbIn, withoutEmphasis } from '../../syntax/words';
import type { Sentence } from '../rule';
import { isSadhuNegation, negativePerfect, pastNegation } from '../standard-forms';
import { isAmongCholito, registerOf } from './text-register';

/** Whether a word is the sadhu verb that it can be read as. */
type Test = (word: Cursor, reading: VerbAnalysis, isSadhu: boolean) => boolean;

const LOCATIVE = /(?:(?<!ক)ে|য়)$/;
/** Where sadhu has the first of each pair as a verb's first vowel, cholito has the second. */
const LOWERED: Readonly<Record<string, string>> = { উ: 'ও', 'ু': 'ো', 'ি': 'ে' };
const RAISED_VOWEL = new RegExp(Object.keys(LOWERED).join('|'));

const isPause = ({ isEdge, isPunctuation, key, next }: Cursor): boolean =>
  isEdge || isPunctuation || (key === '-' && next.kind !== 'word');

/** না belongs to this word, and not to the next verb as in উঠে না গেলে. */
const isNegated = ({ next }: Cursor): boolean =>
  next.isIn('not') && (!isVerb(next.next) || next.next.isIn('after-reported-clause'));

const closesClause = (word: Cursor): boolean =>
  isPause(word.next) || isNegated(word) || word.next.isIn('after-finite-verb');

const followsSadhuConjunctive = ({ previous }: Cursor): boolean =>
  hasForm(previous.nonFinite, 'conjunctive') && markingOf(previous.key).marking === 'sadhu';

const isSubject = (word: Cursor, person: string): boolean =>
  word.pronouns.some(pronoun => pronoun.case === 'nominative' && pronoun.person === person);

/** করিও is a command, or "I do, too". */
const isCommand: Test = word => {
  if (word.isIn('looks-like-command')) return true;
  if (word.isIn('seldom-a-command') || (word.finite.length === 0 && !closesClause(word))) return false;
  if (word.finite.length === 0) return isNegated(word) && !word.isIn('mostly-a-place');
  const earlier = word.earlier(),
    phrase = phraseAround(word);
  const subject = earlier.findLast(other => isSubject(other, 'first') || isSubject(other, 'familiar'));
  if (subject && isSubject(subject, 'familiar')) return true;
  // জানি না, জানিতে চাহিও না.
  const goesOn = earlier.findLast(other => other.surelyFinite)?.finite.some(isFirstPresent) ?? false;
  const hasOwnSubject = phrase.some(other => isSubject(other, 'first') && other.later().every(isNoOtherVerbThan(word)));
  return !hasOwnSubject && !(goesOn && isNegated(word) && subject !== undefined) && closesClause(word);
};

const isFirstPresent = ({ form, person }: VerbAnalysis): boolean => form === 'present' && person === 'first';
const isNoOtherVerbThan =
  (verb: Cursor) =>
  (other: Cursor): boolean =>
    !other.precedes(verb) || !other.surelyFinite;

/** হাসিতে হাসিতে laughs, and হাসিতে ভরা is full of laughter. */
const isInfinitive: Test = (word, _, isSadhu) => {
  const { key, previous, next } = word;
  const isGoverned = isVerbIn(pastNegation(next), 'verb-only-after-infinitive');
  if (word.isIn('mostly-a-place')) return isGoverned && !isPronoun(previous);
  if (isGoverned || [previous, next].some(other => other.key.startsWith(key) || other.key === withoutEmphasis(key)))
    return true;
  return isSadhu && word.isIn('mostly-an-infinitive') && !isFormIn(next, 'verb-after-instrument');
};

/** মরিয়া গেল died, and মরিয়া হইল grew desperate. */
const isConjunctive: Test = (word, _, isSadhu) => {
  const { previous, next } = word;
  if (!word.isIn('also-a-name')) return isSadhu && isVerb(next) && !isFormIn(next, 'verb-become');
  return (
    isSadhu &&
    (previous.isIn('before-verb-not-name') || (previous.kind === 'word' && isVerbIn(next, 'verb-after-conjunctive')))
  );
};

/** উড়ে is ওড়ে where it ends a clause; elsewhere it is cholito for উড়িয়া. */
const isPresent: Test = (word, _, isSadhu) => {
  if (isNegated(word)) return true;
  if (!closesClause(word)) return false;
  if (followsSadhuConjunctive(word)) return true;
  const hasOtherVerb = phraseAround(word).some(other => other.precedes(word) && other.surelyFinite);
  return !word.isIn('seldom-finite') && !hasOtherVerb && (isSadhu || word.next.key === '।' || word.next.isEdge);
};

/** সে ভাবিত thought, and সে ভাবিত হইল was worried. */
const endsItsClause: Test = word => {
  const { previous, next } = word;
  const isOtherWord = previous.isIn(word.isIn('looks-participle') ? 'before-participle' : 'before-noun-like-verb');
  if (isNegated(word)) return !isOtherWord && next.next.kind !== 'word';
  if (word.isIn('verb-after-its-conjunctive')) return followsSadhuConjunctive(word);
  if (!word.isIn('verb-where-clause-ends') || !closesClause(word)) return false;
  const followsLocative = word.isIn('participle-after-locative') && LOCATIVE.test(previous.key);
  return previous.kind === 'word' && !isOtherWord && !followsLocative;
};

const lowered = (key: string): string => key.replace(RAISED_VOWEL, vowel => LOWERED[vowel]);

/** It differs from cholito in the first vowel alone: শুনা, বুঝায়, উঠেন. */
const raisesItsVowel = (word: Cursor, { lemma, standard }: VerbAnalysis): boolean =>
  lowered(word.key) === standard && wordClass('verb-with-raised-vowel').has(lemma) && !word.isIn('raised-but-no-verb');

function testFor(word: Cursor, reading: VerbAnalysis): Test | undefined {
  const { form } = reading;
  if (form === 'futureImperative') return isCommand;
  if (word.isIn('command-or-noun')) return () => closesClause(word) || isPronoun(word.next);
  if (raisesItsVowel(word, reading)) return hasForm(word.nonFinite, 'conjunctive') ? isPresent : () => true;
  if (form === 'infinitive') return isVerb(word) ? undefined : isInfinitive;
  if (form === 'conjunctive') return isConjunctive;
  const isLookAlike = ['also-a-participle', 'verb-where-clause-ends', 'verb-after-its-conjunctive'] as const;
  return isLookAlike.some(name => word.isIn(name)) ? endsItsClause : undefined;
}

export function lookAlikeVerb(sentence: Sentence, word: Cursor): string | undefined {
  const readings = analyseVerb(word.key).filter(
    ({ variety, standard }) => variety === 'sadhu' && standard !== word.key,
  );
  // দিও and খুলো are commands in cholito as they stand.
  const isCholitoCommand = word.finite.some(
    ({ variety, form }) => variety === 'cholito' && form === 'futureImperative',
  );
  if (readings.length === 0 || isCholitoCommand) return undefined;
  if (isAmongCholito(word) && !followsSadhuConjunctive(word)) return undefined;
  const isSadhu = registerOf(sentence) === 'sadhu';
  return readings.find(reading => testFor(word, reading)?.(word, reading, isSadhu))?.standard;
}

/** For a নাই after a verb that looks like a noun: ভাবে নাই is ভাবেনি, but মনে নাই is মনে নেই. */
export function hiddenNegation(word: Cursor): string | undefined {
  const { previous } = word;
  if (!isSadhuNegation(word) || !previous.isIn('verb-before-nai')) return undefined;
  const verb = wordTable('old-words').get(previous.key)?.[0] ?? previous.key;
  return negativePerfect(analyseVerb(verb));
}
