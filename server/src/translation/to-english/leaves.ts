import { type Case, type Emphatic, finalEmphatic, type NonFiniteForm } from '../../morphology/features';
import { analyseNoun, isPlural, type NounFeatures } from '../../morphology/nouns';
import { analysePronoun } from '../../morphology/pronouns';
import { EXISTENTIAL } from '../../morphology/verb-endings';
import { analyseVerb, type VerbAnalysis } from '../../morphology/verbs';
import type { Match } from '../chart';
import { asAdverb } from '../english/inflection';
import { GLUE } from '../generation/pieces';
import type { Features, Role, Sense } from '../phrase';
import { type Meaning, type ReverseLexicon, withVowelSignAdded } from './reverse-lexicon';
import { asEnding, type BanglaToken, KEPT_SPACE } from './tokens';

const CASE_NAMES: Readonly<Record<Case, string>> = {
  nominative: 'nom',
  objective: 'obj',
  genitive: 'gen',
  locative: 'loc',
};
/** For each non-finite form: its name in the rules, and the parser's tag for it. */
const FORMS: Readonly<Record<NonFiniteForm, readonly [name: string, tag: string]>> = {
  infinitive: ['inf', 'VINF'],
  conjunctive: ['conj', 'VC'],
  conditional: ['cond', 'VCOND'],
  verbalNoun: ['noun', 'VN'],
  genitiveNoun: ['gen', 'VNG'],
  locativeNoun: ['loc', 'VCOND'],
};
/** The parser's tags that bear a category out. It has no say on the others. */
const TAGS: Readonly<Partial<Record<string, RegExp>>> = { N: /^N(?!EG)/, Adj: /^(?:ADJ|Q|N)$/ };
const ROLE_OF: Readonly<Partial<Record<string, Role>>> = { V: 'verb', Aux: 'verb', N: 'head' };

const DEGREES = {
  otherTag: 0.75,
  respelled: 0.78,
  /** For each step down the lexicon's list. */
  rank: 0.96,
  /** A noun's ending may be part of another word: মাটি is not মা with টি. */
  cut: 0.6,
  unusualForm: 0.6,
  derived: 0.75,
};
const MAX_HEADWORD = 4,
  IDIOM_BONUS = 4;

const alsoIf = (emphatic: Emphatic | undefined): Features => (emphatic === 'ও' ? { too: 'yes' } : {});
const asWritten = (text: string): Sense[] => [{ words: [text] }];

function nounFeatures(features: NounFeatures): Features {
  const marked = isPlural(features) ? { plural: 'yes' } : features.marker ? { classified: 'yes' } : {};
  return { case: CASE_NAMES[features.case], ...marked, ...alsoIf(features.emphatic) };
}

type VerbReading = Pick<VerbAnalysis, 'lemma' | 'form' | 'person' | 'negative' | 'emphatic'> & { variety?: string };

/** নেই has no person, and the morphology knows it only as a form of নেওয়া. */
const verbReadings = (key: string): readonly VerbReading[] =>
  key === 'নেই' || key === 'নাই'
    ? (['third', 'first', 'familiar', 'honorific'] as const).map(person => ({
        lemma: EXISTENTIAL,
        form: 'present',
        person,
        negative: true,
      }))
    : analyseVerb(key);

/** Common slips in a verb: the chandrabindu or a vowel sign left out or put in, র for ড় and back, and ঙ্গ for ঙ. */
const respellings = (key: string): string[] => [
  ...new Set([
    key,
    key.replace('ঁ', ''),
    key.replace(/^.[া-ৌ]/, '$&ঁ'),
    key.replace('ড়', 'র'),
    key.replace(/(?<=.)র/, 'ড়'),
    key.replace('ঙ্গ', 'ঙ'),
    key.replace(/ো$/, ''),
    `${key}ো`,
    key.replace(/(?<=^.)ো/, ''),
    ...withVowelSignAdded(key),
  ]),
];

function verbFeatures({ form, person, negative, emphatic }: VerbReading): Features {
  const shared = { ...(negative && { neg: 'yes' }), ...alsoIf(emphatic) };
  if (!person) return { form: FORMS[form as NonFiniteForm][0], ...shared };
  return { form: 'finite', tense: form === 'futureImperative' ? 'imperative' : form, person, ...shared };
}

/** Finds every reading of each word and idiom of a Bangla sentence, with the degree to which the parser agrees. */
export class BanglaLeaves {
  readonly matches: Match[] = [];
  /** The tokens that the lexicon lacks as they are spelled. */
  private readonly respelled = new Set<number>();

  /** `tags` has the parser's tag for each token. */
  constructor(
    private readonly tokens: readonly BanglaToken[],
    private readonly tags: readonly (string | undefined)[],
    private readonly lexicon: ReverseLexicon,
  ) {
    tokens.forEach((token, at) => this.read(token, at));
  }

  private add(
    symbol: string,
    start: number,
    end: number,
    senses: readonly Sense[] | undefined,
    features: Features,
    degree = 1,
  ): void {
    const parts = senses ? [{ senses, role: ROLE_OF[symbol] }] : [];
    this.matches.push({
      symbol,
      start,
      end,
      phrase: { features, parts },
      fit: Math.log(degree),
      size: IDIOM_BONUS * (start + 1 - end),
    });
  }

  private read({ kind, text, key, isAttached }: BanglaToken, at: number): void {
    const add = (symbol: string, senses: readonly Sense[] | undefined, features: Features = {}, degree = 1): void =>
      this.add(symbol, at, at + 1, senses, features, degree);
    if (kind === 'verbatim')
      return add('Foreign', asWritten(text.replaceAll(' ', KEPT_SPACE)), {
        ...(/^[{%$^]/.test(text) && { placeholder: 'yes' }),
      });
    add(key, undefined);
    if (kind === 'open') add('Open', asWritten(text + GLUE), text === '(' ? { bracket: 'yes' } : {});
    else if (kind === 'close') add('Close', asWritten(GLUE + text));
    else if (kind === 'number')
      add('Num', asWritten(text), { digits: 'yes', case: 'nom', ...(text === '1' && { one: 'yes' }) });
    if (kind !== 'word') return;
    const endings = isAttached || (at > 0 && this.tokens[at - 1].kind !== 'word') ? asEnding(key) : [];
    for (const features of endings)
      if (isAttached || !features.emphatic) add('Ending', undefined, nounFeatures(features));
    if (isAttached && endings.length > 0) return;
    this.readWord(at);
    if (this.tokens[at - 1]?.key === key) this.readDoubled(at);
  }

  /** An infinitive said twice tells what goes on meanwhile: পড়তে পড়তে. */
  private readDoubled(at: number): void {
    const verbs = this.matches.filter(
      ({ symbol, end, phrase }) => symbol === 'V' && end === at && phrase.features.form === 'inf',
    );
    for (const { phrase, size, ...match } of verbs)
      this.matches.push({
        ...match,
        end: at + 1,
        size: size - IDIOM_BONUS,
        phrase: { ...phrase, features: { ...phrase.features, form: 'while' } },
      });
  }

  /** As it is spelled, or else as it sounds, or else as a borrowed word. */
  private readWord(at: number): void {
    const { lexicon } = this,
      first = this.matches.length;
    this.readRuns(at, headword => lexicon.find(headword), 1);
    // The verb of প্রেস করুন is known, but not as one with its noun.
    const isLight =
      this.respelled.has(at - 1) && verbReadings(this.tokens[at].key).some(({ lemma }) => lemma === 'করা');
    const isFound = (): boolean =>
      this.matches.slice(first).some(({ start, phrase }) => phrase.parts.length > 0 && !(isLight && start === at));
    if (isFound()) return;
    if (!isLight) this.respelled.add(at);
    const findLoosely = (headword: string): readonly Meaning[] =>
      lexicon.find(headword).length > 0 ? (isLight ? [] : lexicon.find(headword)) : lexicon.findRespelled(headword);
    this.readRuns(at, findLoosely, DEGREES.respelled);
    if (!isFound()) this.readRuns(at, headword => lexicon.findBorrowed(headword), DEGREES.respelled);
  }

  /** The headwords that end at a token. Only their last word is inflected. */
  private readRuns(last: number, find: (headword: string) => readonly Meaning[], degree: number): void {
    for (let start = last; start >= 0 && last - start < MAX_HEADWORD && this.tokens[start].kind === 'word'; start--) {
      const lead = this.tokens.slice(start, last).map(({ key }) => key);
      this.readNominal(start, last, word => find([...lead, word].join(' ')), degree);
      // না stands before a verb that is not finite, also within an idiom: কাজ না করলে.
      const isDenied = lead.at(-1) === 'না';
      this.readVerb(start, last, isDenied ? lead.slice(0, -1) : lead, isDenied, find, degree);
    }
  }

  private addMeaning(
    { category, senses, features, rank }: Meaning,
    start: number,
    last: number,
    own: Features,
    degree: number,
  ): void {
    const isDoubted = start === last && TAGS[category]?.test(this.tags[last] ?? 'N') === false;
    const mark = category === 'P' ? { mark: senses[0].words.join('_') } : {};
    this.add(
      category,
      start,
      last + 1,
      senses,
      { ...own, ...features, ...mark },
      degree * DEGREES.rank ** rank * (isDoubted ? DEGREES.otherTag : 1),
    );
  }

  private readNominal(start: number, last: number, find: (word: string) => readonly Meaning[], degree: number): void {
    const { key } = this.tokens[last];
    const add = (word: string, categories: RegExp, features: Features, ownDegree: number): number =>
      find(word)
        .filter(({ category }) => categories.test(category))
        .map(meaning => this.addMeaning(meaning, start, last, features, degree * ownDegree)).length;
    const pronouns = analysePronoun(key).filter(({ variety }) => variety !== 'dialect');
    for (const { lemma, case: wordCase, emphatic } of pronouns)
      add(lemma, /^Pron$/, nounFeatures({ case: wordCase, emphatic }), 1);
    const isListed =
      add(key, pronouns.length > 0 ? /^(?!V$|Aux$|Pron$)/ : /^(?!V$|Aux$)/, { case: 'nom' }, 1) > 0 ||
      pronouns.length > 0;
    const cut = isListed ? DEGREES.cut : 1,
      emphatic = finalEmphatic(key);
    if (emphatic) add(key.slice(0, -1), /^(?:Adj|Adv|Det|P|Wh|Degree)$/, alsoIf(emphatic), cut);
    for (const { stem, features } of analyseNoun(key))
      if (stem !== key) add(stem, pronouns.length > 0 ? /^N$/ : /^(?:N|Name|Num|Pron)$/, nounFeatures(features), cut);
    // A verb's noun takes a classifier too: শেখাটা.
    const deed = isListed ? undefined : /^(.+[াো])ট[াি]$/.exec(key)?.[1];
    if (deed) add(deed, /^V$/, { form: 'noun' }, DEGREES.derived);
    // An adjective makes an adverb as it does in English.
    const adjective = isListed ? undefined : /^(.+)ভাবে$/.exec(key)?.[1];
    for (const meaning of adjective ? find(adjective).filter(({ category }) => category === 'Adj') : []) {
      const senses = meaning.senses.map(({ words }) => ({ words: [asAdverb(words.join(' '))] }));
      this.addMeaning({ ...meaning, category: 'Adv', senses }, start, last, {}, degree * DEGREES.derived);
    }
  }

  private readVerb(
    start: number,
    last: number,
    lead: readonly string[],
    isDenied: boolean,
    find: (headword: string) => readonly Meaning[],
    degree: number,
  ): void {
    const seen = new Set<string>();
    const { key } = this.tokens[last];
    for (const reading of this.respelled.has(last) ? respellings(key).flatMap(verbReadings) : verbReadings(key)) {
      const { lemma, form, person, variety, negative } = reading;
      const features = verbFeatures({ ...reading, negative: negative || isDenied }),
        identity = lemma + JSON.stringify(features);
      if (seen.has(identity) || (isDenied && negative)) continue;
      seen.add(identity);
      const tag = person ? (features.tense === 'imperative' ? 'VIMP' : 'V') : FORMS[form as NonFiniteForm][1];
      const isUnusual =
        variety === 'dialect' ||
        variety === 'sadhu' ||
        person === 'intimate' ||
        (isDenied && person !== undefined) ||
        (form === 'habitualPast' && person === 'familiar');
      const fit = degree * (tag === this.tags[last] ? 1 : DEGREES.otherTag) * (isUnusual ? DEGREES.unusualForm : 1);
      const add = (verb: string, more: Features, ownDegree: number): void => {
        for (const meaning of find([...lead, verb].join(' ')).filter(
          ({ category }) => category === 'V' || category === 'Aux',
        )) {
          if (more.passive && meaning.features.alone) continue;
          const own = { ...features, ...more };
          this.addMeaning(
            { ...meaning, features: { ...meaning.features, ...(more.passive && { governs: undefined }) } },
            start,
            last,
            own,
            fit * ownDegree,
          );
        }
      };
      add(lemma, {}, 1);
      // সংরক্ষণ হয়েছে is the passive of সংরক্ষণ করেছে.
      if (lead.length > 0 && lemma === 'হওয়া') add('করা', { passive: 'yes' }, DEGREES.derived);
      if (lead.length > 0 || (degree < 1 && !this.respelled.has(last))) continue;
      this.add(`√${lemma}`, start, last + 1, undefined, features, fit);
      const before = this.tokens[start - 1];
      if (lemma === 'করা' && before?.kind === 'verbatim' && /^[A-Za-z]+$/.test(before.text))
        this.add('V', start - 1, last + 1, asWritten(before.key), features, fit * DEGREES.derived);
    }
  }
}
