import type { Tagger } from '../syntax/tagger/tagger';
import type { Match } from './chart';
import type { Dictionary, Entry } from './dictionary';
import type { Domain } from './domain';
import { type InflectedTag, inflectionsOf } from './english/inflection';
import { type EnglishToken, isCapitalised, withPlainApostrophe } from './english/tokens';
import { GLUE } from './generation/pieces';
import type { Grammar } from './grammar';
import type { Features, Phrase, Role, Sense } from './phrase';

/** One reading of an English form: the Penn tags that bear it out, and what it tells the grammar. */
type Form = readonly [tags: readonly string[], features: Features];

const BASE_VERB = ['VB', 'VBP'],
  NOUN = ['NN', 'NNP', 'NNS'];
const VERB_FORMS: Readonly<Partial<Record<InflectedTag | 'lemma', readonly Form[]>>> = {
  lemma: [
    [BASE_VERB, { form: 'base' }],
    [BASE_VERB, { form: 'finite', tense: 'present', agr: 'other' }],
  ],
  VBZ: [[['VBZ'], { form: 'finite', tense: 'present', agr: 's' }]],
  VBD: [[['VBD'], { form: 'finite', tense: 'past' }]],
  VBN: [[['VBN', 'VBD'], { form: 'part' }]],
  VBG: [[['VBG'], { form: 'ing' }]],
};
/** The categories that inflect. The others are matched as written, whatever the tagger says. */
const FORMS: Readonly<Partial<Record<string, typeof VERB_FORMS>>> = {
  V: VERB_FORMS,
  Split: VERB_FORMS,
  Chain: VERB_FORMS,
  Collocate: VERB_FORMS,
  N: { lemma: [[NOUN, { agr: 's' }]], NNS: [[['NNS', 'NNPS'], { agr: 'other', plural: 'yes' }]] },
  Adj: {
    lemma: [[['JJ', 'VBN'], {}]],
    JJR: [[['JJR', 'RBR'], { degree: 'more' }]],
    JJS: [[['JJS', 'RBS'], { degree: 'most' }]],
  },
  Adv: { lemma: [[['RB', 'RP', 'JJ'], {}]], JJR: [[['JJR', 'RBR'], { degree: 'more' }]] },
};
const ROLE_OF: Readonly<Partial<Record<string, Role>>> = {
  V: 'verb',
  Split: 'verb',
  Collocate: 'verb',
  Pred: 'verb',
  Chain: 'aux',
  Aux: 'aux',
};
const BEFORE_VERB = new Set([
  'to',
  'and',
  'please',
  ',',
  'not',
  'i',
  'you',
  'we',
  'they',
  'will',
  'can',
  'must',
  'should',
]);
const ASKING = new Set(['do', 'does', 'did', 'will', 'can']);
/** A Fluent term, `{ -brand-name }`, is a name like any other. */
const PLACEHOLDER = /^(?!\{ ?-)[{%$^#]/;
/** A placeholder whose type or name says that it stands for a number. */
const NUMERIC = /^%(?:\d+\$|\(\w+\))?l*[diu]|(?<!ac|dis)count(?!r)|num|total/i;
const ARTICLES = new Set(['the', 'a', 'an']);
const PARTICLES = new Set(['up', 'down', 'out', 'off', 'on', 'in', 'away', 'back', 'over']);

const DEGREES = {
  /** The tagger allows the tag but chose another, or has never seen the word with it. */
  otherTag: 0.5,
  unseenTag: 0.25,
  /** The reading of a label's first word that translators took less often. */
  overruled: 0.45,
  rare: 0.5,
  withoutParticle: 0.75,
  likelyVerb: 0.85,
  learned: 0.6,
  /** The capital letter suggests another reading. */
  wrongCase: 0.45,
  code: 0.98,
  likelyName: 0.8,
  knownName: 0.8,
  unlikelyName: 0.15,
  /** Left in English. */
  unknown: 0.08,
};
/** Software is written in a style that the tagger seldom saw, and capitalises the names of its own parts. */
const SOFTWARE_DEGREES = {
  ...DEGREES,
  otherTag: 0.7,
  unseenTag: 0.5,
  likelyVerb: 1,
  wrongCase: 0.85,
  knownName: 0.55,
  learned: 0.7,
  /** Many are terms that Bangla borrows as they are: glob, npm. */
  unknown: 0.2,
};
/** An entry of several words is worth this many rules for each word after its first, and so is a verb with its typical object. */
const IDIOM_BONUS = 3;

const EMPTY: Phrase = { features: {}, parts: [] };
const banglaDigits = (text: string): string => text.replace(/\d/g, digit => '০১২৩৪৫৬৭৮৯'[Number(digit)]);
const isUpperCase = (text: string): boolean => /^[A-Z]{2,}$/.test(text);
const asWritten = (...texts: string[]): Sense[] => texts.map(text => ({ words: [text] }));

/** What is known of a sentence as a whole. */
export interface Setting {
  readonly isHeading: boolean;
  readonly domain: Domain;
  /** Whether its first word is a verb, where that is known better than the tagger knows it. */
  readonly isCommand?: boolean;
}

/** Finds every reading of each word and idiom of a sentence, with the degree to which the tagger agrees. */
export class Leaves {
  readonly matches: Match[] = [];
  /** The words that could only be left in English. */
  readonly unknown: string[] = [];
  /** Whether the glossary or the project's memory has a term of the sentence. */
  hasOwnTerms = false;
  private readonly degrees: typeof DEGREES;
  private readonly tagged: readonly string[];
  private readonly tags: readonly string[];
  /** In A Title Like This, capitals do not mark names. */
  private readonly titleCase: boolean;
  private readonly isShouted: boolean;

  constructor(
    private readonly tokens: readonly EnglishToken[],
    private readonly dictionary: Dictionary,
    private readonly grammar: Grammar,
    private readonly tagger: Tagger,
    private readonly setting: Setting,
  ) {
    const { isHeading, domain } = setting;
    this.degrees = domain === 'software' ? SOFTWARE_DEGREES : DEGREES;
    const longWords = tokens.filter(({ kind, text }) => kind === 'word' && text.length > 3);
    this.titleCase = isHeading && longWords.length > 1 && longWords.every(({ text }) => isCapitalised(text));
    this.isShouted = tokens.every(({ text }) => text === text.toUpperCase());
    this.tagged = tokens.map(({ kind, text, key }) =>
      kind === 'verbatim'
        ? 'Google'
        : kind === 'open'
          ? '('
          : kind === 'close'
            ? ')'
            : this.titleCase
              ? key
              : withPlainApostrophe(text),
    );
    this.tags = tagger.tag(isHeading ? this.tagged : [...this.tagged, '.']);
    tokens.forEach((token, at) => this.read(token, at));
  }

  private add(
    symbol: string,
    start: number,
    length: number,
    senses: readonly Sense[],
    features: Features,
    degree = 1,
    origin?: string,
  ): void {
    const phrase = { features, parts: [{ senses, role: ROLE_OF[symbol] }] };
    this.matches.push({
      symbol,
      start,
      end: start + length,
      phrase,
      fit: Math.log(degree),
      size: IDIOM_BONUS * (symbol === 'Collocate' ? -length : 1 - length),
      origin,
    });
  }

  private read(token: EnglishToken, at: number): void {
    const { kind, text, key } = token;
    this.matches.push({ symbol: key, start: at, end: at + 1, phrase: EMPTY, fit: 0, size: 0 });
    if (kind === 'open') this.add('Open', at, 1, asWritten(text + GLUE), text === '(' ? { bracket: 'yes' } : {});
    else if (kind === 'close') this.add('Close', at, 1, asWritten(GLUE + text), {});
    else if (kind === 'number')
      this.add('Num', at, 1, asWritten(text, banglaDigits(text)), {
        digits: /^(?:1\d|20)\d\d$/.test(text) ? 'year' : 'yes',
      });
    else if (kind === 'verbatim') {
      this.readEntries(key, 'lemma', at);
      this.add(
        'Name',
        at,
        1,
        asWritten(text),
        { class: 'code', ...(PLACEHOLDER.test(text) && { placeholder: NUMERIC.test(text) ? 'number' : 'yes' }) },
        this.degrees.code,
      );
    } else if (kind === 'word') this.readWord(token, at);
  }

  private readWord({ text, key }: EnglishToken, at: number): void {
    this.readEntries(key, 'lemma', at);
    for (const { lemma, tag } of inflectionsOf(key)) this.readEntries(lemma, tag, at);
    this.readAdverb(key, at);
    this.readRepeated(key, at);
    this.readCapitalisedRun(at);
    const known =
      this.grammar.words.has(key) ||
      this.matches.some(({ phrase, start, end }) => phrase !== EMPTY && start <= at && end === at + 1);
    if (isCapitalised(text)) this.readName(text, at, known);
    else if (!known) this.readUnknown(text, at);
  }

  /** An adverb that the lexicon lacks is made from its adjective: -ly becomes -ভাবে. */
  private readAdverb(key: string, at: number): void {
    if (!key.endsWith('ly') || this.dictionary.startingWith(key).length > 0) return;
    const stems = [key.slice(0, -2), key.replace(/ily$/, 'y'), key.replace(/ly$/, 'le'), key.replace(/ally$/, '')];
    const adjective = stems
      .flatMap(stem => this.dictionary.startingWith(stem))
      .find(({ category, keys }) => category === 'Adj' && keys.length === 1);
    if (adjective)
      this.add('Adv', at, 1, asWritten(`${adjective.senses[0].words.join(' ')}ভাবে`), {}, this.degrees.learned);
  }

  /** A verb that the lexicon lacks may be another, done again: recreate, re-add. */
  private readRepeated(key: string, at: number): void {
    const [, stem] = /^re-?([a-z]{3,})$/.exec(key) ?? [];
    if (!stem || this.matches.some(({ start, phrase }) => start === at && phrase !== EMPTY)) return;
    for (const { lemma, tag } of [{ lemma: stem, tag: 'lemma' } as const, ...inflectionsOf(stem)]) {
      for (const entry of this.dictionary.find(lemma).filter(({ category }) => category === 'V')) {
        const senses = entry.senses.map(sense => ({ ...sense, words: ['পুনরায়', ...sense.words] }));
        this.addEntry({ ...entry, senses, source: 'learned' }, tag, at, 1);
      }
    }
  }

  private readName(text: string, at: number, known: boolean): void {
    const isAcronym = /^.+\p{Lu}/u.test(text) && !known;
    const telling = text !== 'I' && (isAcronym || (!this.titleCase && (at > 0 || /^.+\p{Lu}/u.test(text))));
    // A title is tagged in lower case, which hides its names.
    const taggedAsName = this.tags[at].startsWith('NNP') || (this.titleCase && !known && this.tagger.knows(text));
    if (known && !telling && !(taggedAsName && !this.grammar.words.has(text.toLowerCase()))) return;
    const likely = telling || (!known && (taggedAsName || !this.tagger.knows(text.toLowerCase())));
    // A first word before an article is a command that the lexicon lacks, whatever the tagger says.
    const isCommand = at === 0 && ARTICLES.has(this.tokens[1]?.key);
    if (!known && (!likely || isCommand)) this.unknown.push(text);
    const listed = this.dictionary
      .startingWith(text.toLowerCase())
      .some(
        ({ keys, english, source, category }) =>
          keys.length === 1 &&
          (isCapitalised(english) || source === 'glossary' || (category === 'Pron' && !isUpperCase(text))),
      );
    const { unlikelyName, knownName, likelyName, code } = this.degrees;
    const degree = !likely || listed ? unlikelyName : known ? knownName : isAcronym ? code : likelyName;
    this.add('Name', at, 1, asWritten(text), { class: 'name' }, degree, known ? 'word as name' : 'name');
  }

  /** Inside a sentence, capitalised words around a small one name something: turn on Do Not Disturb. */
  private readCapitalisedRun(at: number): void {
    const isPart = (token?: EnglishToken): boolean => token?.kind === 'word' && /^\p{Lu}\p{Ll}/u.test(token.text);
    if (this.titleCase || isPart(this.tokens[at + 1])) return;
    const last = this.tokens.findLastIndex((token, index) => index <= at && !isPart(token));
    for (const start of last < 0 ? [0, 1] : [last + 1]) {
      const run = this.tokens.slice(start, at + 1);
      if (run.slice(1).some(({ key }) => this.grammar.words.has(key) && this.dictionary.find(key).length === 0)) {
        const name = asWritten(run.map(({ text }) => text).join(' '));
        this.add('Name', start, run.length, name, { class: 'code' }, this.degrees.likelyName, 'words as name');
      }
    }
  }

  private readUnknown(text: string, at: number): void {
    this.unknown.push(text);
    const tag = this.tags[at];
    if (tag.startsWith('NN')) this.add('N', at, 1, asWritten(text), { class: 'mass' }, this.degrees.unknown, 'unknown');
    else if (tag === 'JJ') this.add('Adj', at, 1, asWritten(text), {}, this.degrees.unknown, 'unknown');
  }

  /** The entries that start with `lemma`, when the token is that lemma's `form`. A compound noun inflects its last word instead. */
  private readEntries(lemma: string, form: InflectedTag | 'lemma', at: number): void {
    for (const entry of this.dictionary.startingWith(lemma)) {
      const { keys, category } = entry,
        last = keys.length - 1;
      const follows = (upTo: number): boolean =>
        keys.every((key, index) => index === 0 || index > upTo || key === this.tokens[at + index]?.key);
      if (category === 'N' && last > 0) {
        if (form !== 'lemma' || !follows(last - 1) || at + last >= this.tokens.length) continue;
        const plural = inflectionsOf(this.tokens[at + last].key).some(
          other => other.tag === 'NNS' && other.lemma === keys[last],
        );
        if (plural || follows(last)) this.addEntry(entry, plural ? 'NNS' : 'lemma', at, keys.length);
        continue;
      }
      if (follows(last)) this.addEntry(entry, form, at, keys.length);
      // The particle may come after the object: wake him up.
      const splits =
        category === 'V' &&
        last === 1 &&
        PARTICLES.has(keys[1]) &&
        this.tokens.slice(at + 2).some(({ key }) => key === keys[1]);
      if (splits)
        this.addEntry({ ...entry, category: 'Split', features: { ...entry.features, particle: keys[1] } }, form, at, 1);
    }
  }

  private addEntry(entry: Entry, form: InflectedTag | 'lemma', at: number, length: number): void {
    this.hasOwnTerms ||= entry.source === 'glossary';
    const inflecting = FORMS[entry.category];
    const forms: readonly Form[] = inflecting ? (inflecting[form] ?? []) : form === 'lemma' ? [[[], {}]] : [];
    for (const [tags, features] of forms) {
      const trusted =
        tags.length === 0 ||
        entry.keys.length > 1 ||
        entry.source === 'glossary' ||
        isCapitalised(entry.english) ||
        entry.features.closed;
      const tagDegree = trusted ? 1 : this.tagDegree(tags, at);
      const degree = tagDegree * this.caseDegree(entry, at) * (entry.source === 'learned' ? this.degrees.learned : 1);
      const origin =
        tagDegree < 1 ? `${tags[0]} tagged ${this.tags[at]}${at === 0 ? ' at the start' : ''}` : this.originOf(entry);
      this.add(
        entry.category,
        at,
        length,
        entry.senses,
        { ...features, ...entry.features },
        degree *
          (entry.features.rare ? this.degrees.rare : 1) *
          (this.leavesParticle(entry, at) ? this.degrees.withoutParticle : 1),
        origin,
      );
    }
  }

  /** In "turn on the radio", "on the radio" is no place. */
  private leavesParticle({ category, keys }: Entry, at: number): boolean {
    const next = this.tokens.at(at + 1)?.key ?? '';
    if (category !== 'V' || keys.length > 1 || !PARTICLES.has(next) || next === 'in') return false;
    return this.dictionary.find(`${keys[0]} ${next}`).some(entry => entry.category === 'V' && !entry.features.alone);
  }

  /** The kinds of entry whose sense is in doubt. */
  private originOf({ source, category, features }: Entry): string | undefined {
    if (source === 'learned') return 'learned word';
    const isBorrowed =
      source === 'written' && this.setting.domain === 'software' && category in FORMS && !features.closed;
    return isBorrowed ? `everyday ${category}` : undefined;
  }

  private tagDegree(tags: readonly string[], at: number): number {
    const { isCommand } = this.setting;
    if (at === 0 && isCommand !== undefined) return (tags === BASE_VERB) === isCommand ? 1 : this.degrees.overruled;
    if (tags.includes(this.tags[at])) return 1;
    if (tags === BASE_VERB && this.awaitsVerb(at)) return this.degrees.likelyVerb;
    if (at === 0 && tags.includes('VBG')) return this.degrees.likelyVerb;
    // The tagger often takes a plain verb for a noun where a command starts, and after "to", a modal or a pronoun.
    if (
      tags === BASE_VERB &&
      (at === 0 || this.tokens[at - 1].kind === 'open' || BEFORE_VERB.has(this.tokens[at - 1].key))
    )
      return this.degrees.likelyVerb;
    const allowed =
      at === 0 || this.tagger.candidates(this.tagged[at]).some(({ tag }) => tags.includes(this.tagger.data.tags[tag]));
    return allowed ? this.degrees.otherTag : this.degrees.unseenTag;
  }

  /** In "does the shop close" the auxiliary needs a verb, and the tagger found none. */
  private awaitsVerb(at: number): boolean {
    const opening = this.tokens.findIndex(({ key }) => ASKING.has(key));
    const isQuestion = opening === 0 || (opening > 0 && this.tags[0].startsWith('W'));
    return isQuestion && opening < at - 1 && !this.tags.slice(opening + 1).some(tag => BASE_VERB.includes(tag));
  }

  private caseDegree(entry: Entry, at: number): number {
    const { text } = this.tokens[at];
    if (entry.source === 'glossary') return 1;
    // PIN is no verb, and MS no title.
    if (isUpperCase(text) && !this.isShouted && text !== entry.english && /^(?:V|Title|Pron)$/.test(entry.category))
      return this.degrees.unlikelyName;
    if (isCapitalised(entry.english)) return isCapitalised(text) ? 1 : this.degrees.unlikelyName;
    return isCapitalised(text) && at > 0 && !this.titleCase && !entry.features.honorific ? this.degrees.wrongCase : 1;
  }
}
