import { wordClass } from '../knowledge/word-classes';
import { finalEmphatic, type Person } from '../morphology/features';
import { analyseNoun } from '../morphology/nouns';
import type { PronounAnalysis } from '../morphology/pronouns';
import type { Cursor } from './cursor';
import { isFormIn, isPronoun, isVerb, type WordAnalysis } from './words';

export interface Subject {
  readonly word: Cursor;
  readonly pronoun: PronounAnalysis;
  /** The endings that the verb may have, best first. */
  readonly persons: readonly Person[];
  /** One of several joined by "and". */
  readonly joined: boolean;
}

/** The endings of a verb whose subject is a noun. */
export const NOUN_PERSONS: readonly Person[] = ['third', 'honorific'];

export function personalNominative({ pronouns }: WordAnalysis): PronounAnalysis | undefined {
  if (pronouns.length === 0) return undefined;
  return pronouns.find(pronoun => pronoun.case === 'nominative' && wordClass('personal-pronoun').has(pronoun.lemma));
}

export const mayMeanThat = ({ lemma }: PronounAnalysis): boolean => wordClass('he-or-that').has(lemma);

/** Whether this is a সে that may mean "that" and not "he" or "she". */
function mayBeDeterminer(word: Cursor): boolean {
  const { previous, next } = word;
  if (!word.isIn('he-or-that') || next.isEdge || isPronoun(next) || isVerb(next)) return false;
  if (analyseNoun(next.key).some(({ stem }) => wordClass('noun-after-that').has(stem))) return true;
  if (previous.isIn('looks-plural-or-genitive') || personalNominative(previous)) return true;
  return previous.isIn('link-before-subject')
    ? previous.earlier().some(other => other.isIn('relative'))
    : word.earlier().some(other => other.isIn('relative') || other.surelyFinite);
}

const isStar = (word: Cursor): boolean =>
  word.isIn('they-or-star') && (word.previous.isIn('before-star') || isFormIn(word.next, 'verb-after-star'));

/** In older prose আপনি is also "by itself": আপনাকে আপনি, আপনিই ঘটে. */
function isReflexive(word: Cursor): boolean {
  const { key, previous } = word;
  if (!word.isIn('you-or-by-itself')) return false;
  return finalEmphatic(key)
    ? !previous.isEdge
    : previous.isIn('before-reflexive') || previous.previous.isIn('before-reflexive');
}

/** তুই ডাকা, তুমি করে বলা: the form of address is what is spoken of. */
const isNamed = (word: Cursor): boolean => word.isIn('you') && word.next.isIn('after-named-you');

/** The word as a pronoun, if it can only be a subject. */
export function asSubjectPronoun(word: Cursor): PronounAnalysis | undefined {
  const pronoun = personalNominative(word);
  // আপনা-আপনি is an adverb.
  if (!pronoun || word.previous.key === '-' || word.next.isIn('after-non-subject')) return undefined;
  return isNamed(word) || isStar(word) || isReflexive(word) || mayBeDeterminer(word) ? undefined : pronoun;
}

export function personsOf({ lemma, person }: PronounAnalysis): Person[] {
  return wordClass('pronoun-of-either-honour').has(lemma) ? [person, 'honorific'] : [person];
}

export function agrees(verb: WordAnalysis, persons: readonly Person[]): boolean {
  return verb.finite.some(({ person }) => person !== undefined && persons.includes(person));
}

/** The first person outranks the second, and the second the third: আমি আর তুমি যাব. */
function joinedPersons(pronouns: readonly PronounAnalysis[]): readonly Person[] {
  for (const lemma of wordClass('pronoun-by-rank')) {
    const leader = pronouns.find(pronoun => pronoun.lemma === lemma);
    if (leader) return [leader.person];
  }
  return pronouns.some(({ person }) => person === 'honorific') ? ['honorific'] : NOUN_PERSONS;
}

/** How many tokens before its "and" a subject's other pronouns may be: আমি, আমার ভাই ও তুমি. */
export const JOIN_REACH = 3;

/** The pronouns that this one is joined to from before; undefined if it is joined to nothing there. */
function earlierPartners({ previous: link, next }: Cursor): PronounAnalysis[] | undefined {
  const isLinked = link.isIn('conjunction') || (link.key === ',' && next.isIn('conjunction'));
  const before = link.previous;
  // After a comma or a clause, "and" joins clauses: আমি রাজা, আর তুমি প্রজা.
  if (!isLinked || before.isEdge || before.isPunctuation || before.canEndClause || isVerb(before)) return undefined;
  const near = link.earlier(JOIN_REACH);
  return near.slice(near.findLastIndex(word => word.surelyFinite) + 1).flatMap(word => personalNominative(word) ?? []);
}

/** Newspapers put a subject after its verb: ছিটকে পড়েন তিনি এবং… */
const trailsItsVerb = ({ previous, next }: Cursor, pronoun: PronounAnalysis): boolean =>
  next.isIn('and-between-clauses') && previous.surelyFinite && agrees(previous, personsOf(pronoun));

/** The last of a pair carries the ending for both: আপনি ও বাড়ির সবাইকে… */
function sharesAnEnding({ next: link }: Cursor): boolean {
  const partner = link.next.isIn('looks-genitive') ? link.next.next : link.next;
  return link.isIn('conjunction') && partner.pronouns.some(pronoun => pronoun.case === 'objective');
}

/** The personal pronoun nearest to the verb, among the words from `start`. */
export function subjectOf(start: Cursor, verb: Cursor): Subject | undefined {
  for (let word = verb.previous; !word.precedes(start); word = word.previous) {
    if (!isPronoun(word)) continue;
    const pronoun = asSubjectPronoun(word);
    if (!pronoun && word.isIn('he-or-that') && agrees(verb, ['third'])) return undefined;
    if (!pronoun) continue;
    if (trailsItsVerb(word, pronoun) || sharesAnEnding(word)) return undefined;
    const partners = earlierPartners(word);
    const joined = partners !== undefined || word.next.isIn('conjunction');
    return {
      word,
      pronoun,
      joined,
      persons: joined ? joinedPersons([pronoun, ...(partners ?? [])]) : personsOf(pronoun),
    };
  }
  return undefined;
}
