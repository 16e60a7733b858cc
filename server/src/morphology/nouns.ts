import { Affixes } from '../knowledge/affixes';
import { append } from '../text/append';
import { isConsonant, isVowelSign } from '../text/script';
import { type Case, CASES, type Emphatic, finalEmphatic } from './features';
import { lazy, memoise } from '../text/memo';

const CLASSIFIERS = ['টি', 'টা', 'টুকু', 'খানা', 'খানি', 'জন'] as const;
/** রা stands for its whole set: রা, দের and দেরকে. দিগ is its sadhu counterpart. */
const PLURALS = ['রা', 'গুলো', 'গুলি', 'সমূহ', 'গণ', 'বৃন্দ', 'দিগ'] as const;

export const MARKERS = [...CLASSIFIERS, ...PLURALS] as const;
export type Marker = (typeof MARKERS)[number];

export interface NounFeatures {
  /** A classifier or a plural ending; a noun takes one at most. */
  readonly marker?: Marker;
  readonly case: Case;
  readonly emphatic?: Emphatic;
}

export interface NounAnalysis {
  readonly stem: string;
  readonly features: NounFeatures;
}

export function isPlural({ marker }: NounFeatures): boolean {
  return PLURALS.some(plural => plural === marker);
}

/** What a stem ends in decides the shape of its endings. `open` is one syllable (মা) or a diphthong (বই). */
type Final = 'consonant' | 'a' | 'mid' | 'high' | 'open' | 'o';

const ENDINGS: Readonly<Record<Final, Readonly<Record<'genitive' | 'locative' | 'plural', readonly string[]>>>> = {
  consonant: { genitive: ['ের'], locative: ['ে', 'েতে'], plural: ['েরা', 'রা'] },
  a: { genitive: ['র'], locative: ['য়', 'তে'], plural: ['রা'] },
  mid: { genitive: ['র'], locative: ['তে', 'য়'], plural: ['রা'] },
  high: { genitive: ['র'], locative: ['তে'], plural: ['রা'] },
  open: { genitive: ['য়ের', 'র', 'এর'], locative: ['য়ে', 'তে', 'য়েতে'], plural: ['য়েরা', 'রা'] },
  o: { genitive: ['র', 'য়ের'], locative: ['তে', 'য়', 'য়ে'], plural: ['রা'] },
};

function finalOf(stem: string): Final {
  const bare = stem.endsWith('ঁ') ? stem.slice(0, -1) : stem;
  const last = bare.at(-1);
  if (isConsonant(last) || last === 'ৎ') return 'consonant';
  if (!isVowelSign(last)) return (last === 'ও' && !/াঁ?ও$/.test(bare)) || last === 'এ' ? 'o' : 'open';
  if (bare.length === 2 && /[াৌৈ]$/.test(bare)) return 'open';
  return last === 'া' ? 'a' : last === 'ে' || last === 'ো' ? 'mid' : 'high';
}

/** ৎ becomes ত before a vowel: জগৎ, জগতের. */
function join(stem: string, ending: string): string {
  return stem.endsWith('ৎ') && isVowelSign(ending[0]) ? `${stem.slice(0, -1)}ত${ending}` : stem + ending;
}

function withEndings(stem: string, kind: 'genitive' | 'locative' | 'plural'): string[] {
  const forms = ENDINGS[finalOf(stem)][kind].map(ending => join(stem, ending));
  // ং may likewise become ঙ: রংয়ের or রঙের.
  return stem.endsWith('ং') ? [...forms, ...withEndings(`${stem.slice(0, -1)}ঙ`, kind)] : forms;
}

function withCase(stem: string, nounCase: Case): string[] {
  if (nounCase === 'nominative') return [stem];
  return nounCase === 'objective' ? [stem + 'কে'] : withEndings(stem, nounCase);
}

function humanPlural(stem: string, nounCase: Case): string[] {
  if (nounCase === 'nominative') return withEndings(stem, 'plural');
  return nounCase === 'genitive' ? [stem + 'দের'] : nounCase === 'objective' ? [stem + 'দেরকে'] : [stem + 'দের মধ্যে'];
}

/** Every right way to write this form, best first. */
export function nounForms(stem: string, { marker, case: nounCase, emphatic }: NounFeatures): string[] {
  const asRa = marker === 'রা' || (marker === 'দিগ' && nounCase === 'nominative');
  const forms = asRa ? humanPlural(stem, nounCase) : withCase(stem + (marker ?? ''), nounCase);
  return emphatic ? forms.map(form => form + emphatic) : forms;
}

export function inflectNoun(stem: string, features: NounFeatures): string {
  return nounForms(stem, features)[0];
}

interface Ending {
  readonly text: string;
  readonly features: NounFeatures;
  /** What the stems that take it end in. */
  readonly finals: readonly Final[];
}

const SAMPLE_STEMS = ['দেশ', 'কথা', 'আলো', 'নদী', 'বই', 'ভিডিও'];

/** Each ending that some stem can take, found by inflecting one stem of every final. */
const endings = lazy(() => {
  const byText = new Map<string, Ending[]>(),
    byEnd = new Affixes<Ending>('endings');
  for (const marker of [undefined, ...MARKERS]) {
    for (const nounCase of CASES) {
      if (marker === 'দিগ' && nounCase === 'nominative') continue;
      const features = { marker, case: nounCase };
      const finalsByText = new Map<string, Final[]>();
      for (const stem of SAMPLE_STEMS)
        for (const form of nounForms(stem, features)) append(finalsByText, form.slice(stem.length), finalOf(stem));
      for (const [text, finals] of finalsByText) {
        const ending = { text, features, finals };
        append(byText, text, ending);
        byEnd.add(text, ending);
      }
    }
  }
  return { byText, byEnd };
});

export const nounEndings = lazy(() => [...endings().byText.keys()]);

const MIN_STEM_LENGTH = 2;
const UNDONE_BEFORE_VOWEL: Readonly<Partial<Record<string, string>>> = { ত: 'ৎ', ঙ: 'ং' };

function takes(stem: string, { text, features, finals }: Ending, word: string): boolean {
  if (text === '') return true;
  const mayChange = stem.endsWith('ৎ') || stem.endsWith('ং');
  return mayChange ? nounForms(stem, features).includes(word) : finals.includes(finalOf(stem));
}

function splits(word: string, emphatic: Emphatic | undefined): NounAnalysis[] {
  const analyses: NounAnalysis[] = [];
  for (const ending of endings().byEnd.of(word)) {
    const cut = word.length - ending.text.length;
    if (cut < MIN_STEM_LENGTH || word[cut - 1] === '্') continue;
    const written = word.slice(0, cut);
    const undone = isVowelSign(ending.text.at(0)) ? UNDONE_BEFORE_VOWEL[word[cut - 1]] : undefined;
    const features = emphatic ? { ...ending.features, emphatic } : ending.features;
    for (const stem of undone ? [written, written.slice(0, -1) + undone] : [written])
      if (takes(stem, ending, word)) analyses.push({ stem, features });
  }
  return analyses;
}

/**
 * Every legal split of a normalised word into a stem and endings, longest stem first, starting with the bare word.
 * Whether a stem exists is for the caller to judge.
 */
export const analyseNoun = memoise((word: string): readonly NounAnalysis[] => {
  const emphatic = finalEmphatic(word);
  return emphatic ? [...splits(word, undefined), ...splits(word.slice(0, -1), emphatic)] : splits(word, undefined);
});

const DETACHED_CASES = new Map<string, NounFeatures>([
  ['এর', { case: 'genitive' }],
  ['এ', { case: 'locative' }],
  ['এরা', { marker: 'রা', case: 'nominative' }],
]);

/** Each way to write an ending as a word of its own. */
export const detachedEndings = lazy(() => {
  const plain = Array.from(endings().byText, ([text, [{ features }]]) => [text, features] as const);
  const all = new Map<string, NounFeatures>();
  for (const [text, features] of [...plain, ...DETACHED_CASES])
    for (const emphatic of [undefined, 'ই', 'ও'] as const) all.set(text + (emphatic ?? ''), { ...features, emphatic });
  all.delete('');
  return all;
});

/** Joins an ending that was written as a word of its own (বাংলাদেশ এর, বই গুলো); undefined if it is no ending. */
export function attachEnding(word: string, detachedEnding: string): string | undefined {
  const features = detachedEndings().get(detachedEnding);
  if (!features) return undefined;
  const ending = features.emphatic ? detachedEnding.slice(0, -1) : detachedEnding;
  const forms = nounForms(word, features);
  return forms.find(form => form === word + detachedEnding && ending !== 'এর') ?? forms[0];
}
