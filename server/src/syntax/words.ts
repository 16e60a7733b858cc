import { wordClass } from '../knowledge/word-classes';
import { finalEmphatic } from '../morphology/features';
import { memoise } from '../text/memo';
import { analysePronoun, type PronounAnalysis } from '../morphology/pronouns';
import { analyseVerb, type VerbAnalysis } from '../morphology/verbs';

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
}

const isBareStem = (key: string, { lemma, form, person, emphatic }: VerbAnalysis): boolean =>
  (form === 'imperative' && person === 'intimate') ||
  (person === 'familiar' &&
    (form === 'present' || form === 'imperative') &&
    lemma === `${emphatic ? key.slice(0, -1) : key}া`);

const NOUN_WITH_LOCATIVE = /তে[ইও]?$/;
const NOT = 'না';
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
  };
}

/** The one place that settles homographs and says what is finite. */
export const readWord: (key: string) => WordAnalysis = memoise((key: string): WordAnalysis => {
  const homographs = wordClass('not-a-verb');
  const all = analyseVerb(key);
  const negated = all.length === 0 ? runOnNegation(key) : undefined;
  const isHomograph = (): boolean =>
    homographs.has(key) || (finalEmphatic(key) !== undefined && homographs.has(key.slice(0, -1)));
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

/** The lemma of its likeliest reading as a verb. */
export function verbLemma({ finite, nonFinite }: WordAnalysis): string {
  return (finite.at(0) ?? nonFinite.at(0))?.lemma ?? '';
}

export function isPronoun(word: WordAnalysis): boolean {
  return word.pronouns.length > 0;
}
