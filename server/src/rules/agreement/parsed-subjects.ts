// Subjects that the parser has to vouch for.
import { wordClass } from '../../knowledge/word-classes';
import type { Sentence } from '../../rule-kit/rule';
import { namesPeople } from '../../rule-kit/word-classes';
import type { Clause } from '../../syntax/clauses';
import { between, type Cursor, wordsOf } from '../../syntax/cursor';
import { headsFirstNounPhrase, isParsedSubject } from '../../syntax/second-opinion';
import { agrees, asSubjectPronoun, NOUN_PERSONS, personsOf, type Subject } from '../../syntax/subjects';
import { hasForm, isPronoun, type WordAnalysis } from '../../syntax/words';

export type AnySubject = Pick<Subject, 'word' | 'persons'> & Partial<Pick<Subject, 'joined'>>;

export const CONFIDENCE_IN_PARSER = 0.7;

/** Further into a sentence, a plural noun mostly stands for "we" or "you": তারপর মাঠে গিয়ে সব ছেলেরা খেললাম. */
const LATEST_NOUN = 3;

const STRONG_BREAKS = new Set('—:;(…');

/** The parser cannot tell whose subject it is in আমি আসার পর, তুমি গেলে or আমি ঢুকতেই. */
const mayOwnSubject = ({ surelyFinite, nonFinite }: Cursor): boolean =>
  surelyFinite ||
  nonFinite.some(
    ({ form, emphatic, lemma }) =>
      form !== 'conjunctive' && (form !== 'infinitive' || emphatic || wordClass('verb-stay').has(lemma)),
  );

const partsFromVerb = (word: Cursor): boolean =>
  mayOwnSubject(word) || word.isIn('relative') || word.isIn('conjunction') || STRONG_BREAKS.has(word.key);

/** A pronoun that no verb agrees with, and that a comma or an infinitive parts from this clause. */
export function distantSubject(sentence: Sentence, { start, verb }: Clause): AnySubject | undefined {
  if (start.previous.key !== ',' && !hasForm(start.previous.nonFinite, 'infinitive')) return undefined;
  const word = start.earlier().findLast(asSubjectPronoun);
  const pronoun = word && asSubjectPronoun(word);
  if (!pronoun) return undefined;
  const persons = personsOf(pronoun);
  const isItsVerb = (other: Cursor): boolean =>
    (other === verb || !hasForm(other.nonFinite, 'conjunctive')) && agrees(other, persons);
  if (wordsOf(sentence.tokens).some(isItsVerb) || between(word, verb).some(partsFromVerb)) return undefined;
  return isParsedSubject(sentence.parse(), word, verb) ? { word, persons } : undefined;
}

function namesPerson(sentence: Sentence, word: Cursor): boolean {
  const { next } = word;
  if (word.isIn('i-or-you-stem')) return false;

  if (word.isIn('kin')) {
    const hasOwner = wordsOf(sentence.tokens)[0].pronouns.some(pronoun => pronoun.case === 'genitive');
    // In আমার বন্ধু রহিমকে the name carries the ending for both.
    return hasOwner && (isPronoun(next) || !next.isIn('looks-genitive-or-objective'));
  }
  return namesPeople(sentence, word);
}

export const fitsNoNoun = (verb: WordAnalysis): boolean =>
  verb.surelyFinite &&
  !agrees(verb, NOUN_PERSONS) &&
  !hasForm(verb.finite, 'imperative') &&
  !hasForm(verb.finite, 'futureImperative');

const mayBeIOrYou = ({ pronouns }: Cursor): boolean =>
  pronouns.some(pronoun => pronoun.case === 'nominative' && pronoun.person !== 'third');

/** A noun for a person is the subject if it stands in the clause without a case ending: as an object it would take কে. */
export function nounSubject(sentence: Sentence, { verb, last }: Clause): AnySubject | undefined {
  if (!last || !fitsNoNoun(verb) || wordsOf(sentence.tokens).some(mayBeIOrYou)) return undefined;
  if (verb.earlier().some(word => word.isIn('frees-opening-noun')) || verb.isIn('frees-opening-noun')) return undefined;
  const word = verb.previous.earlier().find(other => namesPerson(sentence, other));
  return word && word.at <= LATEST_NOUN && headsFirstNounPhrase(sentence.parse(), word, verb)
    ? { word, persons: NOUN_PERSONS }
    : undefined;
}
