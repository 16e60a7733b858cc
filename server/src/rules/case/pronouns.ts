import type { Case } from '../../morphology/features';
import { replacing } from '../../rule-kit/proposals';
import type { Message, Proposal, Sentence } from '../../rule-kit/rule';
import {
  type Construction,
  constructionOf,
  genitiveBeforePostposition,
  inCase,
  personalNominatives,
} from '../../rule-kit/subject-case';
import { gainWith } from '../../rule-kit/word-classes';
import { type Clause, clauseOf, clausesOf, phraseAround } from '../../syntax/clauses';
import { between, type Cursor, wordsOf } from '../../syntax/cursor';
import { asPostposition } from '../../syntax/postpositions';
import { agrees, mayMeanThat, type Subject } from '../../syntax/subjects';
import { hasLemmaIn, isFormIn, isPronoun } from '../../syntax/words';
import { beforePostposition } from './nouns';

const MESSAGES: Readonly<Record<Construction, (form: string, verb: Cursor) => Message>> = {
  experience: form => ({
    en: `The person who feels, needs or undergoes something takes the genitive: “${form}”.`,
    bn: `যার অনুভূতি, প্রয়োজন বা অবস্থার কথা বলা হয়, তার সঙ্গে ষষ্ঠী বিভক্তি বসে: “${form}”।`,
  }),
  obligation: (form, { previous, key }) => ({
    en: `With “${previous.key} ${key}”, the person who must act takes a case ending: “${form}”.`,
    bn: `“${previous.key} ${key}” দিয়ে বাধ্যতা বোঝালে কর্তায় বিভক্তি বসে: “${form}”।`,
  }),
  possession: form => ({
    en: `Whoever has something or someone takes the genitive: “${form}”.`,
    bn: `সম্বন্ধ বা মালিকানা বোঝালে ষষ্ঠী বিভক্তি বসে: “${form}”।`,
  }),
  object: form => ({
    en: `The verb has its subject already, so this pronoun needs a case ending: “${form}”.`,
    bn: `ক্রিয়ার কর্তা আগেই আছে, তাই এই সর্বনামে বিভক্তি লাগবে: “${form}”।`,
  }),
};

/** Best first. */
const CASES: Readonly<Record<Construction, readonly Case[]>> = {
  experience: ['genitive'],
  obligation: ['objective', 'genitive'],
  possession: ['genitive'],
  object: ['objective', 'genitive'],
};

const CONFIDENCE = { beforePostposition: 0.92, subject: 0.88, object: 0.6, mayBeSubject: 0.4 };
/** In tokens between the pronoun and its verb. */
const NEAR = 5;

export function pronounBeforePostposition(sentence: Sentence, word: Cursor): Proposal | undefined {
  const genitive = genitiveBeforePostposition(sentence, word);
  if (!genitive) return undefined;
  return {
    ...replacing(word, [genitive]),
    confidence: CONFIDENCE.beforePostposition,
    message: beforePostposition(word.next.key, genitive),
  };
}

/** The pronoun may belong to another verb, or the person may be named again in the right case: আমি মনে হয় থাকব না. */
function mayBeTrueSubject({ word, persons, pronoun }: Subject, verb: Cursor): boolean {
  const gap = between(word, verb);
  const isItsVerb = (other: Cursor): boolean =>
    other !== verb &&
    (other.next === word || other.nonFinite.every(({ form }) => form === 'verbalNoun' || form === 'locativeNoun')) &&
    agrees(other, persons);
  const isPerson = (other: Cursor): boolean => hasLemmaIn(other.pronouns, 'personal-pronoun') || other.isIn('oneself');
  const opensSentence = word.previous.isEdge && pronoun.emphatic === undefined;
  const mayPoint = mayMeanThat(pronoun) && (!opensSentence || word.next.isIn('looks-objective'));
  const hasObject = !opensSentence && gap.some(other => other.isIn('looks-objective'));
  return (
    gap.length > NEAR ||
    mayPoint ||
    hasObject ||
    (isFormIn(verb, 'verb-become') && gap.some(isPerson)) ||
    phraseAround(word).some(isItsVerb)
  );
}

function inAnotherCase(sentence: Sentence, { subject, verb }: Clause, construction?: Construction): Proposal[] {
  if (!subject || !construction || asPostposition(subject.word.next)) return [];
  const { word, pronoun } = subject;
  const forms = CASES[construction].map(
    wanted => (inCase(pronoun, wanted) ?? pronoun.lemma) + (pronoun.emphatic ?? ''),
  );
  if (construction === 'object') forms.sort((a, b) => gainWith(sentence, word, b) - gainWith(sentence, word, a));
  const nearConfidence = construction === 'object' ? CONFIDENCE.object : CONFIDENCE.subject;
  const confidence = mayBeTrueSubject(subject, verb) ? CONFIDENCE.mayBeSubject : nearConfidence;
  return [{ ...replacing(word, forms), confidence, message: MESSAGES[construction](forms[0], verb) }];
}

/** A last clause that opens with its subject and ends in a need, with no verb: আমি এখন যাওয়া উচিত নয়। */
function clauseOfNeed({ tokens }: Sentence): Clause | undefined {
  const end = wordsOf(tokens).at(-1);
  if (end?.kind !== 'end') return undefined;
  const need = end.previous.isIn('is-not') ? end.previous.previous : end.previous;
  if (!need.isIn('predicate-of-need') || isPronoun(need.previous)) return undefined;
  const clause = clauseOf(need);
  const { start, subject } = clause;
  const hasVerb = start.upTo(need).some(word => word.finite.length > 0 && word.nonFinite.length === 0);
  return subject?.word === start && !subject.joined && !hasVerb ? clause : undefined;
}

/** Pronouns that stand as subjects and should not. */
export function falseSubjects(sentence: Sentence): Proposal[] {
  if (personalNominatives(sentence).length === 0) return [];
  const need = clauseOfNeed(sentence);
  return [
    ...clausesOf(sentence.tokens).flatMap(clause => inAnotherCase(sentence, clause, constructionOf(sentence, clause))),
    ...(need ? inAnotherCase(sentence, need, 'experience') : []),
  ];
}
