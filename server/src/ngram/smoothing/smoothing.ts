/** The kept n-grams of one order, read in one direction. */
export interface Events {
  readonly count: Uint32Array;
  /** The index, in the order below, of the n-gram without the word that it predicts. */
  readonly context: Uint32Array;
  /** The index, in the order below, of the n-gram without the farthest word of its context. */
  readonly shorter: Uint32Array;
  /** T: the distinct words seen next to the n-gram on the predicted side, before pruning. */
  readonly types: Uint32Array;
  /** The same on the other side. 0 where no longer n-gram exists: at the highest order, and at the sentence's edge. */
  readonly farTypes: Uint32Array;
  /** How many n-grams were seen once, twice and so on, before pruning. Indexed by the count, up to `MAX_TALLIED_COUNT`. */
  readonly countOfCounts: Uint32Array;
}

/** The empty context, before pruning. */
export interface Totals {
  readonly tokens: number;
  readonly types: number;
  /** The frame symbol that this direction starts from: a context only, and no part of the totals. */
  readonly opener: number;
}

export interface Estimate {
  /** The natural logarithm of each n-gram's probability. */
  readonly probability: Float32Array;
  /** The natural logarithm of each context's backoff weight. */
  readonly contextBackoff: Float32Array;
}

export interface Smoothing {
  /** Estimates every order in one direction. `contextBackoff` of the unigrams holds one value: the mass left for unknown words. */
  (orders: readonly Events[], totals: Totals): Estimate[];
  /** It reads only `count`, `context` and `types`, and passes over n-grams whose count is 0. */
  readonly oneSided?: boolean;
  /** It reads `countOfCounts`, which takes longer to count in full. */
  readonly exhaustive?: boolean;
}

/** N and T of the contexts of one order's n-grams. */
export function contextsOf(orders: readonly Events[], level: number, totals: Totals): Pick<Events, 'count' | 'types'> {
  return level > 0 ? orders[level - 1] : { count: Uint32Array.of(totals.tokens), types: Uint32Array.of(totals.types) };
}

/** The index of the one n-gram of this order that is never predicted, or -1. */
export function openerOf(level: number, totals: Totals): number {
  return level === 0 ? totals.opener : -1;
}

/** The words that can be predicted: those kept, and one more that stands for all unknown words. */
export function vocabularySize([unigrams]: readonly Events[], { opener }: Totals): number {
  return unigrams.count.reduce((size, count, id) => size + Number(count > 0 && id !== opener), 1);
}
