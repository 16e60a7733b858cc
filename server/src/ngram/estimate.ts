import { type Buckets, fillBuckets, findEntry } from './buckets';
import type { Counts } from './counter';
import { quantise, type Quantised } from './quantise';
import type { Events, Smoothing } from './smoothing/smoothing';
import { type Level, packLevel } from './table';
import { SENTENCE_END, SENTENCE_START, UNKNOWN } from './vocabulary';

export interface EstimatorOptions {
  /** Symbols from this id on were counted but are too rare to keep. */
  readonly keptSymbols: number;
  /** How the mass for unknown words is shared among the ids from `UNKNOWN` on. */
  readonly unknownShares: readonly number[];
  /** Called where much memory has just become garbage. */
  readonly betweenSteps?: () => void;
}

export interface EstimateOptions extends EstimatorOptions {
  readonly smoothing: Smoothing;
  readonly backward: boolean;
}

/** Turns counts into the levels of a table. Above the unigrams, the counts are used up. */
export function estimateLevels(counts: readonly Counts[], options: EstimateOptions): Level[] {
  return new Estimator(counts, options).levels(options.smoothing, options.backward);
}

/** Lays counts out as a table once, so that any method and order can be estimated from them. */
export class Estimator {
  private readonly buckets: Buckets[];
  /** In table order. */
  private readonly counts: Counts[];
  /** By order: the index of each n-gram without its first word. Found on first use, since forward WBB needs none. */
  private readonly suffixes: Uint32Array[];
  private readonly totals: { tokens: number; types: number };

  /** Above the unigrams, `counts` are reordered in place and are of no further use to the caller. */
  constructor([unigrams, ...longer]: readonly Counts[], private readonly options: EstimatorOptions) {
    const { count, typesAfter, typesBefore } = unigrams;
    const kept = (values: Uint32Array): Uint32Array => values.subarray(0, options.keptSymbols);
    const zeros = new Uint32Array(options.keptSymbols);
    this.totals = {
      tokens: count.reduce((sum, seen) => sum + seen, 0) - count[SENTENCE_START],
      types: count.reduce((sum, seen) => sum + Math.sign(seen), 0) - Math.sign(count[SENTENCE_START]),
    };
    this.counts = [{ ...unigrams, context: zeros, count: kept(count), typesAfter: kept(typesAfter), typesBefore: kept(typesBefore) }, ...longer];
    this.buckets = [{ entries: zeros.slice(), starts: new Uint32Array(0) }];
    this.suffixes = [zeros];

    const scratch = new Uint32Array(Math.max(0, ...longer.map(({ word }) => word.length)));
    longer.forEach((order, below) => {
      const { entries, starts, places } = fillBuckets(order.context, order.word, this.buckets[below].entries.length);
      const above = longer.at(below + 1)?.context;
      // The highest order's numbers of types are all 0.
      for (const column of [order.context, order.word, order.count, ...(above ? [order.typesAfter, order.typesBefore] : [])]) reorder(column, places, scratch);
      for (let i = 0; above && i < above.length; i++) above[i] = places[above[i]];
      this.buckets.push({ entries, starts });
    });
  }

  /** The table's memory is reused, so the levels last only until the next call. */
  levels(smoothing: Smoothing, withBackward: boolean, order = this.counts.length): Level[] {
    const forward = this.estimate(smoothing, 'forward', order);
    const backward = withBackward ? this.estimate(smoothing, 'backward', order) : undefined;
    return forward.map(({ probability, backoff }, level) => ({ ...packLevel(this.buckets[level], probability, backoff), backward: backward?.[level] }));
  }

  private estimate(smoothing: Smoothing, direction: 'forward' | 'backward', order: number): { probability: Quantised; backoff: Quantised }[] {
    this.options.betweenSteps?.();
    const isForward = direction === 'forward';
    const orders = this.counts.slice(0, order).map(({ count, context, typesAfter, typesBefore, countOfCounts }, level): Events => {
      const suffix = (): Uint32Array => this.suffixesOf(level);
      const [types, farTypes] = isForward ? [typesAfter, typesBefore] : [typesBefore, typesAfter];
      const isCutShort = level === order - 1 && order < this.counts.length;
      return {
        count,
        types,
        countOfCounts,
        farTypes: isCutShort ? new Uint32Array(count.length) : farTypes,
        context: isForward ? context : suffix(),
        get shorter(): Uint32Array {
          return isForward ? suffix() : context;
        },
      };
    });
    const estimates = smoothing(orders, { ...this.totals, opener: isForward ? SENTENCE_START : SENTENCE_END });

    const { unknownShares } = this.options;
    const rarestShare = Math.min(...unknownShares);
    const [{ probability, contextBackoff }] = estimates;
    // Words that only another fold holds count as unknown too.
    for (let id = UNKNOWN; id < probability.length; id++) {
      if (orders[0].count[id] === 0) probability[id] = contextBackoff[0] + Math.log(unknownShares[id - UNKNOWN] ?? rarestShare);
    }
    return estimates.map((estimate, level) => ({
      probability: quantise(estimate.probability),
      backoff: quantise(estimates[level + 1]?.contextBackoff ?? new Float32Array(0)),
    }));
  }

  private suffixesOf(level: number): Uint32Array {
    if (level < this.suffixes.length) return this.suffixes[level];
    const { context, word } = this.counts[level];
    const suffixesBelow = this.suffixesOf(level - 1);
    const bucketsBelow = this.buckets[level - 1];
    // Nothing needs the words after this, so their memory is reused.
    for (let i = 0; level > 1 && i < word.length; i++) word[i] = findEntry(bucketsBelow, suffixesBelow[context[i]], word[i]);
    return (this.suffixes[level] = word);
  }
}

function reorder(values: Uint32Array, places: Uint32Array, scratch: Uint32Array): void {
  scratch.set(values);
  for (let i = 0; i < values.length; i++) values[places[i]] = scratch[i];
}
