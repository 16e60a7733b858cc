// Tells আমি খিদে পেয়েছে, where the pronoun is wrong, from আমি ভাত খেয়েছে, where the verb is.
// The `case` rule reports the first kind and `agreement` the rest.
import { wordClass } from '../knowledge/word-classes';
import { wordTable } from '../knowledge/word-tables';
import type { Case } from '../morphology/features';
import { inflectPronoun, type PronounAnalysis } from '../morphology/pronouns';
import { conjugate } from '../morphology/verbs';
import { clausesOf, phraseAround, type Clause } from '../syntax/clauses';
import { between, type Cursor } from '../syntax/cursor';
import { asPostposition } from '../syntax/postpositions';
import {
  agrees,
  asSubjectPronoun,
  mayMeanThat,
  NOUN_PERSONS,
  personalNominative,
  personsOf,
  type Subject,
} from '../syntax/subjects';
import { hasForm, hasLemmaIn, isFormIn, isPronoun, isVerb, readWord } from '../syntax/words';
import type { Sentence } from './rule';
import { gainWith, isAttested } from './word-classes';
import { tokensThat } from './sieve';

/** Why a pronoun that looks like the subject should be in another case. */
export type Construction = 'experience' | 'obligation' | 'possession' | 'object';

export const personalNominatives = tokensThat(({ key }) => personalNominative(readWord(key)) !== undefined);

/** Without its emphasis, and in its own register. */
export function inCase({ lemma, variety }: PronounAnalysis, pronounCase: Case): string | undefined {
  return inflectPronoun(lemma, pronounCase, variety === 'sadhu' ? 'sadhu' : 'cholito');
}

const isObligation = (verb: Cursor): boolean =>
  isFormIn(verb, 'verb-become') && hasForm(verb.previous.nonFinite, 'infinitive');

function isExperience(verb: Cursor, agreeing: boolean): boolean {
  const isDone = agreeing && verb.previous.isIn('experience-also-done') && isFormIn(verb, 'verb-do');
  return !isDone && verb.finite.some(({ lemma }) => wordTable('experiences').get(lemma)?.includes(verb.previous.key));
}

/** The corpus knows the phrase with the third-person verb and never with the subject's own. */
function isImpersonal(sentence: Sentence, verb: Cursor, subject: Subject): boolean {
  const reading = verb.finite.find(
    ({ lemma, person }) => person === 'third' && wordClass('impersonal-verb').has(lemma),
  );
  if (!reading) return false;
  const personal = conjugate(reading.lemma, { ...reading, person: subject.persons[0] }) ?? '';
  const genitive = inflectPronoun(subject.pronoun.lemma, 'genitive') ?? '';
  const { key } = verb.previous;
  return !isAttested(sentence, key, personal) && isAttested(sentence, genitive, key, verb.key);
}

/** আমি দুটি বই আছে, আপনি কি গাড়ি আছে. */
function countsPossessions(verb: Cursor, { word }: Subject): boolean {
  const saysWhere = verb.previous.isIn('looks-like-place') && !verb.previous.isIn('child');
  const isThing = verb.previous !== word && (verb.previous.isIn('thing-noun') || verb.previous.isIn('animal-noun'));
  const isCounted = between(word, verb).some(other => other.isIn('count-of-possessions'));
  return verb.isIn('verb-exist') && !saysWhere && (isThing || isCounted);
}

/** আমি পানি লাগবে. */
const needsThing = ({ previous, finite }: Cursor): boolean =>
  previous.isIn('lifeless') && hasLemmaIn(finite, 'verb-of-needing');

/** In আমি বাবা অফিসে গেছেন the verb belongs to বাবা. */
const standsBeforeKin = (verb: Cursor, { word, pronoun }: Subject): boolean =>
  pronoun.person !== 'third' && word.next.isIn('kin') && word.next.next.precedes(verb) && agrees(verb, NOUN_PERSONS);

/** How many tokens before its object the true subject may stand: আমি আজ তুমি দেখেছি. */
const SUBJECT_REACH = 2;

function followsTrueSubject({ start, verb }: Clause, { word, pronoun }: Subject): boolean {
  const isTrueSubject = (other: Cursor): boolean => {
    const earlier = other.precedes(start) ? undefined : asSubjectPronoun(other);
    return earlier !== undefined && agrees(verb, personsOf(earlier));
  };
  return !mayMeanThat(pronoun) && word.earlier(SUBJECT_REACH).some(isTrueSubject);
}

/** The construction that asks for another case of the clause's subject, if there is one. */
export function constructionOf(sentence: Sentence, clause: Clause): Construction | undefined {
  const { subject, verb } = clause;
  if (!subject || subject.joined) return undefined;
  const agreeing = agrees(verb, subject.persons);
  // In সে তোমাকে বলতে হবে না, সে is "that" and the person is named already.
  const isNamed = mayMeanThat(subject.pronoun) && between(subject.word, verb).some(isPronoun);
  if (!isNamed && agrees(verb, ['third'])) {
    if (isObligation(verb)) return 'obligation';
    if (isExperience(verb, agreeing) || (!agreeing && isImpersonal(sentence, verb, subject))) return 'experience';
    if (!agreeing && needsThing(verb)) return 'experience';
    if (!agreeing && countsPossessions(verb, subject)) return 'possession';
  }
  if (agreeing) return undefined;
  if (standsBeforeKin(verb, subject)) return 'possession';
  return followsTrueSubject(clause, subject) ? 'object' : undefined;
}

/** With no verb, আমি বাইরে is a sentence, and আমি কাছে টাকা নেই is not. */
const MOST_WORDS_AFTER_ADVERB = 1;

/** A pronoun before a free postposition may be the subject, unless the verb or another pronoun says otherwise. */
function cannotBeSubject({ tokens }: Sentence, word: Cursor, pronoun: PronounAnalysis): boolean {
  // কেউ, কে and কোনটা have too many other uses, and সে সাথে is "with that".
  if (
    !personalNominative(word) ||
    word.quoted !== word.next.quoted ||
    (mayMeanThat(pronoun) && !isPronoun(word.previous) && word.next.isIn('together'))
  )
    return false;
  const isRival = (other: Cursor): boolean => other !== word && asSubjectPronoun(other) !== undefined;
  const clause = clausesOf(tokens).find(({ start, verb }) => !word.precedes(start) && word.precedes(verb));
  if (clause) return !agrees(clause.verb, personsOf(pronoun)) || clause.start.upTo(clause.verb).some(isRival);
  const phrase = phraseAround(word);
  const rest = phrase.filter(other => word.next.precedes(other));
  return !rest.some(isVerb) && (phrase.some(isRival) || rest.length > MOST_WORDS_AFTER_ADVERB);
}

const LEAST_GAIN_OF_GENITIVE = 1;

/** The genitive that this pronoun should be in, if a postposition after it asks for one. */
export function genitiveBeforePostposition(sentence: Sentence, word: Cursor): string | undefined {
  const kind = asPostposition(word.next);
  const mayStay = (reading: PronounAnalysis): boolean =>
    reading.case === 'genitive' || reading.case === 'locative' || reading.emphatic !== undefined;
  if (!kind || word.isIn('pointing-pronoun') || word.pronouns.some(mayStay)) return undefined;
  if (word.isIn('he-or-that') && kind === 'bound' && !word.next.isIn('postposition-of-persons')) return undefined;
  const [pronoun] = word.pronouns;
  if ((kind === 'free' || word.next.isIn('postposition-mostly-alone')) && !cannotBeSubject(sentence, word, pronoun))
    return undefined;
  const genitive = inCase(pronoun, 'genitive');
  return genitive && gainWith(sentence, word, genitive) > LEAST_GAIN_OF_GENITIVE ? genitive : undefined;
}
