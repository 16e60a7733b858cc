import { Affixes } from '../knowledge/affixes';
import index from '../knowledge/compiled/verb-index.json';
import { holdsBeginning, lookUp, wordsIn } from '../knowledge/packed-map';
import { wordTable } from '../knowledge/word-tables';
import { append } from '../text/append';
import { finalEmphatic, type Emphatic, type NonFiniteForm, type Person, type Tense, type Variety } from './features';

import { lazy, memoise } from '../text/memo';
import { buildEndings, buildIrregularForms, type Cell, type Ending, type IrregularForm } from './verb-endings';
import { buildVerb, type Verb } from './verb-stems';

export interface VerbFeatures {
  readonly form: Tense | NonFiniteForm;
  /** Finite forms have one, and others do not. */
  readonly person?: Person;
  /** In the two perfects this is the ending নি (করেনি); elsewhere a separate না. */
  readonly negative?: boolean;
  readonly emphatic?: Emphatic;
}

export interface VerbAnalysis extends VerbFeatures {
  /** The verbal noun: করা, যাওয়া, দেখানো. */
  readonly lemma: string;
  readonly variety: Variety;
  /** The same form in standard cholito: the word itself if it is that already. */
  readonly standard: string;
}

type StandardVariety = 'cholito' | 'sadhu';

const NO_VERBS: readonly Verb[] = [];
const verbsByNames = new Map<string, readonly Verb[]>();

/** For a value of the index, which parts names by slashes. */
function verbsNamed(names: string | undefined): readonly Verb[] {
  if (names === undefined) return NO_VERBS;
  let verbs = verbsByNames.get(names);
  if (!verbs) verbsByNames.set(names, (verbs = names.split('/').map(buildVerb)));
  return verbs;
}

const verbsOf = (lemma: string): readonly Verb[] => verbsNamed(lookUp(index.byLemma, lemma));

const cellKey = (variety: Variety, { form, person }: VerbFeatures): string => `${variety} ${form} ${person ?? ''}`;

const tables = lazy(() => {
  const endingsByText = new Map<string, Ending[]>(),
    endingsByCell = new Map<string, Ending[]>();
  for (const ending of buildEndings()) {
    append(endingsByText, ending.text, ending);
    append(endingsByCell, cellKey(ending.variety, ending), ending);
  }
  const irregularsByText = new Map<string, IrregularForm[]>(),
    irregularsByLemma = new Map<string, IrregularForm[]>();
  for (const irregular of buildIrregularForms()) {
    append(irregularsByText, irregular.text, irregular);
    append(irregularsByLemma, irregular.lemma, irregular);
  }
  const endingsByEnd = new Affixes<readonly Ending[]>('endings');
  for (const [text, endings] of endingsByText) endingsByEnd.add(text, endings);
  const irregularBeginnings = new Affixes<string>('beginnings');
  for (const text of irregularsByText.keys()) irregularBeginnings.add(text, text);
  return { irregularBeginnings, endingsByEnd, endingsByCell, irregularsByText, irregularsByLemma };
});

export function verbLemmas(): string[] {
  return [...new Set([...wordsIn(index.byLemma), ...tables().irregularsByLemma.keys()])];
}

function irregularsFor(lemma: string, variety: Variety, { form, person }: VerbFeatures): IrregularForm[] {
  return (
    tables()
      .irregularsByLemma.get(lemma)
      ?.filter(cell => cell.variety === variety && cell.form === form && cell.person === person) ?? []
  );
}

const fitsShape = (verb: Verb, ending: Ending): boolean => ending.shape === undefined || ending.shape === verb.shape;

function plainForms(lemma: string, verbs: readonly Verb[], features: VerbFeatures, variety: StandardVariety): string[] {
  const irregulars = irregularsFor(lemma, variety, features);
  const endings = irregulars.some(cell => cell.replaces)
    ? []
    : (tables().endingsByCell.get(cellKey(variety, features)) ?? []);
  const regular = verbs.flatMap(verb =>
    endings.flatMap(ending =>
      fitsShape(verb, ending) ? (verb.stems[ending.slot] ?? []).map(stem => stem + ending.text) : [],
    ),
  );
  return [...regular, ...irregulars.map(cell => cell.text)];
}

function formsOf(lemma: string, verbs: readonly Verb[], features: VerbFeatures, variety: StandardVariety): string[] {
  const { form, person, negative, emphatic = '' } = features;
  if (negative && (form === 'presentPerfect' || form === 'pastPerfect')) {
    return plainForms(lemma, verbs, { form: 'present', person }, variety).map(
      word => word + emphatic + (variety === 'sadhu' ? ' নাই' : 'নি'),
    );
  }
  const forms = plainForms(lemma, verbs, features, variety).map(word => word + emphatic);
  return negative ? forms.map(word => (person ? `${word} না` : `না ${word}`)) : forms;
}

/** Every standard way to write this form, best first; none if the verb is unknown or lacks the form. */
export function conjugations(lemma: string, features: VerbFeatures, register: StandardVariety = 'cholito'): string[] {
  return [...new Set(formsOf(lemma, verbsOf(lemma), features, register))];
}

export function conjugate(
  lemma: string,
  features: VerbFeatures,
  register: StandardVariety = 'cholito',
): string | undefined {
  return conjugations(lemma, features, register).at(0);
}

interface Match extends Omit<Cell, 'text'> {
  readonly lemma: string;
  /** Tells apart verbs that share a lemma, as মিলে and মেলে do. */
  readonly verb?: Verb;
}

function varietyOf(verb: Verb, stem: string, ending: Ending): Variety | undefined {
  if (!fitsShape(verb, ending)) return undefined;
  if (verb.stems[ending.slot]?.includes(stem)) {
    if (irregularsFor(verb.lemma, ending.variety, ending).some(cell => cell.replaces)) return undefined;
    return ending.variety === 'cholito' && wordTable('cholito-verbs').has(verb.lemma) ? undefined : ending.variety;
  }
  // With no ending, the raised stem is a noun: ভুল, মিল.
  if ((ending.text === '' && ending.person) || !verb.unharmonised?.[ending.slot]?.includes(stem)) return undefined;
  return ending.variety === 'cholito' ? 'spelling' : ending.variety;
}

function matches(word: string): Match[] {
  const { endingsByEnd, irregularsByText } = tables();
  const found: Match[] = irregularsByText.get(word)?.slice() ?? [];
  for (const endings of endingsByEnd.of(word).toReversed()) {
    const cut = word.length - endings[0].text.length;
    for (const verb of verbsNamed(lookUp(index.byStem, word, cut))) {
      const stem = word.slice(0, cut);
      for (const ending of endings) {
        const variety = varietyOf(verb, stem, ending);
        if (variety) found.push({ lemma: verb.lemma, verb, variety, form: ending.form, person: ending.person });
      }
    }
  }
  return found;
}

function toAnalysis(word: string, match: Match, negative: boolean, emphatic: Emphatic | undefined): VerbAnalysis {
  const { lemma, verb, variety, person } = match;
  const form = negative ? 'presentPerfect' : match.form;
  const features = { form, person, negative, emphatic };
  const replacement = wordTable('cholito-verbs').get(lemma)?.[0];
  const standard =
    variety === 'cholito'
      ? word
      : verb && !replacement
        ? formsOf(lemma, [verb], features, 'cholito').at(0)
        : conjugate(replacement ?? lemma, features);
  return { lemma, variety, form, person, negative, emphatic, standard: standard ?? word };
}

const takesEmphatic = ({ form }: Match): boolean => form !== 'imperative' && form !== 'futureImperative';
const takesNi = ({ form, variety, verb, lemma }: Match): boolean =>
  form === 'present' && variety !== 'sadhu' && (verb !== undefined || verbsOf(lemma).length > 0);

const NO_ANALYSES: readonly VerbAnalysis[] = [];

/** Every reading of a normalised word as a verb. It may be another word as well: কমলা reads as a dialect form of কমা. */
export const analyseVerb = memoise((word: string): readonly VerbAnalysis[] => {
  if (!holdsBeginning(index.byStem, word) && tables().irregularBeginnings.of(word).length === 0) return NO_ANALYSES;
  const analyses: VerbAnalysis[] = [];
  for (const negative of word.endsWith('নি') ? [false, true] : [false]) {
    const positive = negative ? word.slice(0, -2) : word;
    const last = finalEmphatic(positive);
    for (const emphatic of last ? [undefined, last] : [undefined]) {
      for (const match of matches(emphatic ? positive.slice(0, -1) : positive)) {
        if ((!emphatic || takesEmphatic(match)) && (!negative || takesNi(match)))
          analyses.push(toAnalysis(word, match, negative, emphatic));
      }
    }
  }
  return analyses.length > 0 ? analyses : NO_ANALYSES;
});

/** The standard spelling of a word that, as a verb, can only be a non-standard spelling: ছিলো gives ছিল. */
export function standardVerbSpelling(word: string): string | undefined {
  const analyses = analyseVerb(word);
  if (analyses.length === 0) return undefined;
  return analyses.some(({ variety }) => variety === 'cholito')
    ? undefined
    : analyses.find(({ variety }) => variety === 'spelling')?.standard;
}
