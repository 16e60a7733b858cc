/** The kept n-grams of one order, read in one direction. */
export interface Events {
  readonly count: Uint32Array;
  /** The index, in the order below, of the n-gram without the word that it predicts. */
  readonly context: Uint32Array;
  /** T: the distinct words seen next to the n-gram on the predicted side, before pruning. */
  readonly types: Uint32Array;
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

/** Estimates every order in one direction. `contextBackoff` of the unigrams holds one value: the mass left for unknown words. */
export type Smoothing = (orders: readonly Events[], totals: Totals) => Estimate[];
