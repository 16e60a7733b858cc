import { append } from '../../text/append';
import { lazy } from '../../text/memo';
import type { Dictionary, Entry } from '../dictionary';
import type { Domain } from '../domain';
import type { Loanwords } from './loanwords';
import { headwordOf } from '../look-up';
import type { Features, Sense } from '../phrase';

/** What some Bangla words mean as one part of speech. */
export interface Meaning {
  readonly category: string;
  /** English, best first. */
  readonly senses: readonly Sense[];
  readonly features: Features;
  /** How far down the lexicon's lists its best sense is. */
  readonly rank: number;
}

interface Listing {
  readonly entry: Entry;
  readonly sense: Sense;
  readonly rank: number;
}

/** Of the lexicon that drafts Bangla only these serve. The small words of grammar do not map back one to one. */
const SHARED = new Set(['N', 'Name', 'V', 'Pred', 'Adj', 'Adv', 'Num', 'Ordinal', 'Phrase', 'Title']);
const RANKS = { own: -10, glossary: -20, term: -0.7, otherDomain: 3, perWord: 0.6, learned: 1, rare: 2, rarity: 0.15 };
const MAX_SENSES = 4,
  SENSE_MARGIN = 3.5,
  LEAST_RESPELLED = 4;
/** The small words of grammar are nothing else, unless the same file says so. */
const EXCLUSIVE = /^(?:Word|Aux|Pron|Det|P|Degree|Wh|Join)$/;

const keyOf = (sense: Sense): string => headwordOf(sense).replaceAll('-', ' ');

/** Spellings that sound alike: ইংরেজী and ইংরেজি, বড়ো and বড়. */
const loosely = (headword: string): string =>
  headword
    .replaceAll('ী', 'ি')
    .replaceAll('ূ', 'ু')
    .replaceAll('ণ', 'ন')
    .replace(/ঙ্গ?|ঙ/g, 'ং')
    .replace(/[ডঢ]়/g, 'র')
    .replaceAll('্যা', 'া')
    .replace(/শান$/, 'শন')
    .replaceAll('ৎ', 'ত')
    .replace(/[শষ]/g, 'স')
    .replace(/[ঁ্]|ো$| (?!\S+[াো]$)/g, '');

/** What a word would be had its writer not skipped a vowel sign: দখতে for দেখতে. A short word would match by chance. */
export const withVowelSignAdded = (word: string): string[] =>
  word.length < LEAST_RESPELLED
    ? []
    : Array.from(word.matchAll(/[ক-হ](?=[ক-হ])/g), ({ index }) => index + 1).flatMap(at =>
        ['া', 'ি', 'ে'].map(sign => word.slice(0, at) + sign + word.slice(at)),
      );

/** The lexicon from Bangla to English. */
export class ReverseLexicon {
  private readonly listings = new Map<string, Listing[]>();
  private readonly meanings = new Map<string, readonly Meaning[]>();

  private constructor(
    /** The log probability of an English word. Of two synonyms the commoner is likelier meant. */
    private readonly commonness: (word: string) => number,
    private readonly borrow: (headword: string) => readonly Entry[],
    private readonly beneath?: ReverseLexicon,
  ) {}

  /** `own` was written for this direction. Each of its entries hides the dictionaries' for the same Bangla and category. */
  static of(
    own: readonly Entry[],
    domain: Domain,
    dictionaries: Readonly<Record<Domain, Dictionary>>,
    commonness: (word: string) => number,
    loanwords: () => Loanwords,
  ): ReverseLexicon {
    // A borrowed verb takes করা.
    const borrow = (headword: string): Entry[] => {
      const [, word, verb] = /^(\S+)( করা)?$/.exec(headword) ?? [];
      const english = word && loanwords().find(word);
      return (english ? dictionaries.software.find(english) : []).filter(({ category }) =>
        (verb ? /^V$/ : /^(?:N|Name|Adj)$/).test(category),
      );
    };
    const lexicon = new ReverseLexicon(commonness, borrow);
    for (const entry of own.filter(({ features }) => (features.domain ?? domain) === domain))
      lexicon.add(entry, () => RANKS.own - (entry.features.domain ? 1 : 0));
    for (const [name, { entries }] of Object.entries(dictionaries)) {
      for (const entry of entries.filter(({ category, features }) => SHARED.has(category) && !features.denies)) {
        const { source, keys, features } = entry;
        const rank =
          (name === domain ? 0 : RANKS.otherDomain) +
          (source === 'learned' ? RANKS.learned : source === 'software' && domain === 'software' ? RANKS.term : 0) +
          (features.rare ? RANKS.rare : 0) +
          RANKS.perWord * (keys.length - 1);
        lexicon.add(entry, place => rank + place);
      }
    }
    return lexicon;
  }

  withGlossary(glossary: readonly Entry[]): ReverseLexicon {
    const lexicon = new ReverseLexicon(this.commonness, this.borrow, this);
    for (const entry of glossary) lexicon.add(entry, () => RANKS.glossary);
    return lexicon;
  }

  /** A headword's words are parted by spaces, also where it has a hyphen. */
  find(headword: string): readonly Meaning[] {
    const listings = this.listings.get(headword);
    if (!listings) return this.beneath?.find(headword) ?? [];
    const own = this.meanings.get(headword) ?? this.meaningsOf(listings);
    this.meanings.set(headword, own);
    const others = this.beneath?.find(headword) ?? [];
    return [...own, ...others.filter(({ category }) => !own.some(meaning => meaning.category === category))];
  }

  /** The meanings of a headword that is spelled otherwise but sounds the same. */
  findRespelled(headword: string): readonly Meaning[] {
    const listed =
      headword.length < LEAST_RESPELLED
        ? undefined
        : (this.bySound().get(loosely(headword)) ?? withVowelSignAdded(headword).find(word => this.listings.has(word)));
    return listed === undefined ? (this.beneath?.findRespelled(headword) ?? []) : this.find(listed);
  }

  /** The meanings of the English word that a headword sounds like. */
  findBorrowed(headword: string): readonly Meaning[] {
    return this.meaningsOf(this.borrow(headword).map(entry => ({ entry, sense: { words: [] }, rank: 0 })));
  }

  private readonly bySound = lazy(
    () => new Map([...this.listings.keys()].reverse().map(headword => [loosely(headword), headword])),
  );

  private add(entry: Entry, rankAt: (place: number) => number): void {
    entry.senses.forEach((sense, place) => append(this.listings, keyOf(sense), { entry, sense, rank: rankAt(place) }));
  }

  private meaningsOf(listings: readonly Listing[]): Meaning[] {
    const isOwn = ({ rank }: Listing): boolean => rank <= RANKS.own;
    const ranked = listings
      .map(listing => ({
        ...listing,
        rank: listing.rank - (isOwn(listing) ? 0 : RANKS.rarity * this.commonness(listing.entry.keys[0])),
      }))
      .sort((a, b) => a.rank - b.rank);
    const groups = new Map<string, { category: string; sense: Sense & { features: Features }; rank: number }[]>(),
      written = new Set<string>();
    for (const listing of ranked) {
      const read = this.read(listing);
      if (
        !read ||
        (!isOwn(listing) &&
          (written.has(read.category) ||
            [...written].some(own => EXCLUSIVE.test(own) && (read.category !== 'N' || own !== 'P'))))
      )
        continue;
      if (isOwn(listing)) written.add(read.category);
      const { subject, governs, at, after, asks, many, class: kind } = read.sense.features;
      append(
        groups,
        [read.category, subject, governs, at, after, asks, many, read.category === 'Pron' && kind].join(),
        {
          ...read,
          rank: listing.rank,
        },
      );
    }
    return Array.from(groups.values(), group => {
      const [{ category, sense, rank }] = group;
      const senses = group
        .filter(other => other.rank <= rank + SENSE_MARGIN)
        .map(other => other.sense)
        .filter((other, at, all) => all.findIndex(({ words }) => words.join() === other.words.join()) === at);
      return { category, features: sense.features, senses: senses.slice(0, MAX_SENSES), rank: Math.max(0, rank) };
    });
  }

  /** Turns a sense round. What it asks of its subject and its object become features for the rules. */
  private read({ entry, sense }: Listing): { category: string; sense: Sense & { features: Features } } | undefined {
    const { subject, object, postposition, words } = sense;
    const isVerbless = words.at(-1)?.startsWith('(');
    if (isVerbless && (entry.category === 'V' || subject)) return undefined;
    const governs = postposition
      ? this.find(postposition)
          .find(({ category }) => category === 'P')
          ?.senses[0].words.join('_')
      : (object === 'gen' || object === 'loc') && object;
    const features = {
      ...entry.features,
      ...(subject && subject !== 'nom' && { subject }),
      ...(subject === 'nom' && { alone: 'yes' }),
      ...(governs && { governs }),
      ...(object && object !== 'that' && { needs: 'yes' }),
    };
    const english = entry.english.split(' ');
    if (entry.category !== 'Pred') return { category: entry.category, sense: { words: english, features } };
    return isVerbless
      ? { category: 'Adj', sense: { words: english, features } }
      : {
          category: 'V',
          sense: {
            words: ['be', ...english],
            features: { ...features, stative: 'yes', ...(!entry.features.needs && { alone: 'yes' }) },
          },
        };
  }
}
