import { append } from '../text/append';
import { banglaWordsOf, stemAmong, verbAt } from './bangla-words';
import { inflectionsOf } from './english/inflection';

/** What stands for an English word in Bangla. */
export interface Term {
  readonly verb?: string;
  readonly noun?: string;
}

/** A translated string, with the keys of its English tokens. */
export interface KeyedPair {
  readonly keys: readonly string[];
  readonly bangla: string;
}

interface Analysed {
  readonly words: readonly string[];
  /** For each word, its stem's place in `stems`. */
  readonly stems: readonly number[];
}

/** A word's translation must be seen this often, and the two mostly together. */
const LEAST_PAIRS = 2,
  LEAST_DICE = 0.6;

export const lemmasOf = (key: string): string[] => [key, ...inflectionsOf(key).map(({ lemma }) => lemma)];

export function commonest(texts: readonly string[]): string {
  const alike = new Map<string, string[]>();
  for (const text of texts) append(alike, text, text);
  return [...alike.values()].reduce((best, same) => (same.length > best.length ? same : best))[0];
}

/** For each stem, the number of these pairs that have it. */
function countStems(pairs: readonly Analysed[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { stems } of pairs)
    stems.forEach((stem, at) => stems.indexOf(stem) === at && counts.set(stem, (counts.get(stem) ?? 0) + 1));
  return counts;
}

/** Finds the Bangla word that goes with an English one in the longer strings of a project. */
export class TermLearner {
  private readonly stems: readonly string[];
  private readonly pairs: readonly Analysed[];
  private readonly pairsWithStem: ReadonlyMap<number, number>;
  /** Places in `pairs`. */
  private readonly byKey = new Map<string, number[]>();
  private readonly keysByLemma = new Map<string, string[]>();

  constructor(pairs: readonly KeyedPair[]) {
    const texts = pairs.map(({ bangla }) => banglaWordsOf(bangla)),
      seen = new Set<string>();
    for (const words of texts) for (const word of words) seen.add(word);
    const places = new Map<string, number>(),
      stemOf = new Map<string, number>();
    for (const word of seen) {
      const stem = stemAmong(seen, word);
      if (!places.has(stem)) places.set(stem, places.size);
      stemOf.set(word, places.get(stem) as number);
    }
    this.stems = [...places.keys()];
    this.pairs = texts.map(words => ({ words, stems: words.map(word => stemOf.get(word) as number) }));
    this.pairsWithStem = countStems(this.pairs);
    pairs.forEach(({ keys }, at) => keys.forEach(key => append(this.byKey, key, at)));
    for (const key of this.byKey.keys()) for (const lemma of lemmasOf(key)) append(this.keysByLemma, lemma, key);
  }

  termFor(lemma: string): Term {
    const places = new Set(this.keysByLemma.get(lemma)?.flatMap(key => this.byKey.get(key) ?? []));
    const pairs = [...places].sort((a, b) => a - b).map(at => this.pairs[at]);
    const [best, second] = Array.from(countStems(pairs), ([stem, shared]) => ({
      stem,
      shared,
      dice: (2 * shared) / (pairs.length + (this.pairsWithStem.get(stem) ?? 0)),
    })).sort((a, b) => b.dice - a.dice);
    if (!best || best.shared < LEAST_PAIRS || best.dice < LEAST_DICE || best.dice === second?.dice) return {};
    const uses = pairs
      .filter(({ stems }) => stems.includes(best.stem))
      .map(({ words, stems }) => verbAt(words, stems.indexOf(best.stem)));
    const verbs = uses.filter(use => use !== undefined);
    return {
      verb: verbs.length > 0 ? commonest(verbs) : undefined,
      noun: verbs.length < uses.length ? this.stems[best.stem] : undefined,
    };
  }
}
