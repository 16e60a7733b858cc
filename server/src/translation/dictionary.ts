import { append } from '../text/append';
import { englishTokens } from './english/tokens';
import { parseFeatures, parseSense, readLines } from './notation';
import type { Features, Sense } from './phrase';

export type Source = 'glossary' | 'written' | 'software' | 'learned';

export interface Entry {
  readonly english: string;
  /** The token keys of `english`. */
  readonly keys: readonly string[];
  /** The grammar's name for such words: N, V, Adj… */
  readonly category: string;
  readonly features: Features;
  readonly senses: readonly Sense[];
  readonly source: Source;
}

function makeEntry(english: string, bangla: string, category: string, features: Features, source: Source): Entry {
  const keys = /^[A-Za-z ]+$/.test(english)
    ? english.toLowerCase().split(' ')
    : englishTokens(english).map(({ key }) => key);
  return { english, keys, category, features, source, senses: bangla.split('|').map(parseSense) };
}

/** Reads lines of `english, synonym<tab>বাংলা|বাংলা`, under headings of `[Category feature=value …]`. */
export function parseEntries(text: string, source: Source): Entry[] {
  const entries: Entry[] = [];
  let category = '',
    features: Features = {};
  readLines(text, line => {
    if (line.startsWith('[')) {
      const heading = line.slice(1, -1).split(' ');
      [category, features] = [heading[0], parseFeatures(heading.slice(1))];
      return;
    }
    const columns = line.split('\t');
    if (columns.length !== 2 || category === '') throw new Error('expected English, a tab and Bangla, under a heading');
    for (const english of columns[0].split(', '))
      entries.push(makeEntry(english, columns[1], category, features, source));
  });
  return entries;
}

const hides = (entry: Entry, other: Entry): boolean =>
  entry.category === other.category && entry.keys.join() === other.keys.join();

/** The bilingual lexicon, by first word. An entry hides any for the same words and category in the dictionary beneath. */
export class Dictionary {
  private readonly byFirstWord = new Map<string, Entry[]>();

  constructor(
    private readonly own: readonly Entry[],
    private readonly beneath?: Dictionary,
  ) {
    for (const entry of own) append(this.byFirstWord, entry.keys[0], entry);
  }

  get entries(): readonly Entry[] {
    const isHidden = (entry: Entry): boolean =>
      this.byFirstWord.get(entry.keys[0])?.some(own => hides(own, entry)) ?? false;
    return [...this.own, ...(this.beneath?.entries.filter(entry => !isHidden(entry)) ?? [])];
  }

  /** The entries for exactly these keys, which spaces part. */
  find(term: string): readonly Entry[] {
    return this.startingWith(term.split(' ')[0]).filter(({ keys }) => keys.join(' ') === term);
  }

  /** With other Bangla for some words. They keep the grammar that they have here, and a heading adds to it. */
  withTerms(terms: readonly Entry[]): Dictionary {
    const layer = terms.flatMap(term => {
      const known = this.counterpartsOf(term);
      return known.length > 0
        ? known.map(({ features }) => ({ ...term, features: { ...features, ...term.features } }))
        : term;
    });
    return new Dictionary(layer, this);
  }

  /** With further senses after those that a word has here, and with the words that it lacks. */
  withSenses(learned: readonly Entry[]): Dictionary {
    const layer = learned.flatMap(entry => {
      const known = this.counterpartsOf(entry);
      return known.length > 0 ? known.map(own => ({ ...own, senses: [...own.senses, ...entry.senses] })) : entry;
    });
    return new Dictionary(layer, this);
  }

  private counterpartsOf({ keys, category }: Entry): Entry[] {
    return this.find(keys.join(' ')).filter(entry => entry.category === category);
  }

  startingWith(key: string): readonly Entry[] {
    const own = this.byFirstWord.get(key),
      beneath = this.beneath?.startingWith(key) ?? [];
    if (!own) return beneath;
    return [...own, ...beneath.filter(other => !own.some(entry => hides(entry, other)))];
  }
}
