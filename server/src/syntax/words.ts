import { wordClass, type WordClassName } from '../knowledge/word-classes';
import { finalEmphatic } from '../morphology/features';
import type { Marker } from '../morphology/nouns';
import { memoise } from '../text/memo';
import { analysePronoun, type PronounAnalysis } from '../morphology/pronouns';
import { analyseVerb, type VerbAnalysis } from '../morphology/verbs';

export const PLURAL_OF_PEOPLE: Marker = 'রা';
export const SADHU_PLURAL: Marker = 'দিগ';

export type Postposition = 'bound' | 'free';

/** What morphology says about a word out of context, with the far-fetched readings left out. */
export interface WordAnalysis {
  readonly key: string;
  readonly finite: readonly VerbAnalysis[];
  readonly nonFinite: readonly VerbAnalysis[];
  /** It can be nothing but a finite verb. */
  readonly surelyFinite: boolean;
  /** A clause may well end in it: a finite verb, or না, নি, নেই or নাই. করতে and খেলা can be finite, but seldom are. */
  readonly canEndClause: boolean;
  /** A bare stem, which is a verb only to তুমি or তুই: বল is otherwise a ball. */
  readonly bareStem: boolean;
  /** The finite verb in a word like জানিনা, where না has been run on. */
  readonly negated?: string;
  readonly pronouns: readonly PronounAnalysis[];
  /** A `bound` postposition always follows a genitive. A `free` one may also stand alone, as an adverb: আমি সঙ্গে যাব. */
  readonly postposition?: Postposition;
}

/** The word less a last ই or ও, which may be there for emphasis. */
export const withoutEmphasis = (key: string): string => (finalEmphatic(key) ? key.slice(0, -1) : key);

export const VERBAL_NOUN_ENDING = 'া';

const isBareStem = (key: string, { lemma, form, person, emphatic }: VerbAnalysis): boolean =>
  (form === 'imperative' && person === 'intimate') ||
  (person === 'familiar' &&
    (form === 'present' || form === 'imperative') &&
    lemma === (emphatic ? withoutEmphasis(key) : key) + VERBAL_NOUN_ENDING);

const NOUN_WITH_LOCATIVE = /তে[ইও]?$/;
/** What is run on to a verb in জানিনা. */
export const NOT = 'না';
/** With fewer letters before না, the word is mostly a noun: আনা, ছানা. */
const SHORTEST_NEGATED_VERB = 3;

function runOnNegation(key: string): string | undefined {
  const verb = key.endsWith(NOT) ? key.slice(0, -NOT.length) : '';
  return verb.length >= SHORTEST_NEGATED_VERB && readWord(verb).finite.length > 0 ? verb : undefined;
}

const NO_VERBS: readonly VerbAnalysis[] = [];

function nonVerb(key: string, negated: string | undefined): WordAnalysis {
  return {
    key,
    finite: NO_VERBS,
    nonFinite: NO_VERBS,
    surelyFinite: false,
    canEndClause: negated !== undefined || wordClass('verbless-ending').has(key),
    bareStem: false,
    negated,
    pronouns: analysePronoun(key),
    postposition: postpositionIn(key),
  };
}

function postpositionIn(key: string): Postposition | undefined {
  if (wordClass('bound-postposition').has(key)) return 'bound';
  return wordClass('free-postposition').has(key) ? 'free' : undefined;
}

/** The one place that settles homographs and says what is finite. */
export const readWord: (key: string) => WordAnalysis = memoise((key: string): WordAnalysis => {
  const homographs = wordClass('not-a-verb');
  const all = analyseVerb(key);
  const negated = all.length === 0 ? runOnNegation(key) : undefined;
  const isHomograph = (): boolean => homographs.has(key) || homographs.has(withoutEmphasis(key));
  if (all.length === 0 || isHomograph()) return nonVerb(key, negated && !isHomograph() ? negated : undefined);
  // হাসিতে and বাড়িতে are nouns, whatever sadhu could make of them.
  const verbs = all.filter(verb => !(verb.variety === 'sadhu' && homographs.has(key.replace(NOUN_WITH_LOCATIVE, ''))));
  // করাই is করা with emphasis sooner than a causative, and কর is a tax sooner than a command.
  const stressedNoun = verbs.some(({ form, emphatic }) => form === 'verbalNoun' && emphatic);
  const finite = verbs.filter(verb => verb.person && !stressedNoun && !isBareStem(key, verb));
  const nonFinite = verbs.filter(verb => !verb.person);

  const isSoonerNonFinite = hasForm(nonFinite, 'infinitive') || hasForm(nonFinite, 'verbalNoun');
  return {
    key,
    finite,
    nonFinite,
    surelyFinite:
      finite.length > 0 &&
      !wordClass('verb-or-name').has(key) &&
      nonFinite.every(({ form }) => form === 'locativeNoun'),
    canEndClause: (finite.length > 0 && !isSoonerNonFinite) || wordClass('verbless-ending').has(key),
    bareStem: verbs.some(verb => isBareStem(key, verb)),
    negated: undefined,
    pronouns: analysePronoun(key),
    postposition: postpositionIn(key),
  };
});

export function hasForm(verbs: readonly VerbAnalysis[], form: VerbAnalysis['form']): boolean {
  return verbs.some(verb => verb.form === form);
}

export function isVerb(word: WordAnalysis): boolean {
  return word.finite.length > 0 || word.nonFinite.length > 0;
}

/** Whether the word is a form of a verb with this lemma. */
export function isFormOf(word: WordAnalysis, lemma: string): boolean {
  return word.finite.some(verb => verb.lemma === lemma) || word.nonFinite.some(verb => verb.lemma === lemma);
}

/** Whether any reading of the word is a form of a verb in this class. */
export function isFormIn({ finite, nonFinite }: WordAnalysis, name: WordClassName): boolean {
  return hasLemmaIn(finite, name) || hasLemmaIn(nonFinite, name);
}

export function hasLemmaIn(readings: readonly { readonly lemma: string }[], name: WordClassName): boolean {
  return readings.some(({ lemma }) => wordClass(name).has(lemma));
}

/** Whether its likeliest reading as a verb is in this class. */
export function isVerbIn(word: WordAnalysis, name: WordClassName): boolean {
  return wordClass(name).has(verbLemma(word));
}

/** The lemma of its likeliest reading as a verb. */
export function verbLemma({ finite, nonFinite }: WordAnalysis): string {
  return (finite.at(0) ?? nonFinite.at(0))?.lemma ?? '';
}

export function isPronoun(word: WordAnalysis): boolean {
  return word.pronouns.length > 0;
}
