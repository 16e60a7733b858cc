import { type Buckets, fillBuckets, findEntry } from './buckets';
import type { Counts } from './counter';
import { quantise } from './quantise';
import type { Estimate, Events, Smoothing, Totals } from './smoothing/smoothing';
import type { Level } from './table';
import { SENTENCE_END, SENTENCE_START, UNKNOWN } from './vocabulary';

export interface EstimateOptions {
  readonly smoothing: Smoothing;
  readonly backward: boolean;
  /** Symbols from this id on were counted but are too rare to keep. */
  readonly keptSymbols: number;
  /** How the mass for unknown words is shared among the ids from `UNKNOWN` on. */
  readonly unknownShares: readonly number[];
}

/** One order's counts in table order. */
interface Arranged extends Buckets {
  readonly forward: Events;
  /** Its `context` is the n-gram without its first word. */
  readonly backward: Events;
}

/** Turns counts into the levels of a table. */
export function estimateLevels(counts: readonly Counts[], options: EstimateOptions): Level[] {
  const arranged = arrange(counts, options.keptSymbols);
  const unigrams = counts[0].count;
  const totals = {
    tokens: unigrams.reduce((sum, count) => sum + count, 0) - unigrams[SENTENCE_START],
    types: unigrams.reduce((sum, count) => sum + Math.sign(count), 0) - Math.sign(unigrams[SENTENCE_START]),
  };
  const estimate = (direction: 'forward' | 'backward'): Estimate[] =>
    estimateDirection(arranged.map(level => level[direction]), { ...totals, opener: direction === 'forward' ? SENTENCE_START : SENTENCE_END }, options);
  const forward = estimate('forward');
  const backward = options.backward ? estimate('backward') : undefined;
  const none = new Float32Array(0);

  return arranged.map(({ entries, starts }, level) => {
    const { codes, levels } = quantise(forward[level].probability);
    for (let i = 0; i < entries.length; i++) entries[i] |= codes[i];
    return {
      entries,
      starts,
      probabilities: levels,
      backoff: quantise(forward[level + 1]?.contextBackoff ?? none),
      backward: backward && { probability: quantise(backward[level].probability), backoff: quantise(backward[level + 1]?.contextBackoff ?? none) },
    };
  });
}

function estimateDirection(orders: readonly Events[], totals: Totals, options: EstimateOptions): Estimate[] {
  const estimates = options.smoothing(orders, totals);
  const { probability, contextBackoff } = estimates[0];
  const { count } = orders[0];
  const rarestShare = Math.min(...options.unknownShares);
  // Words that only another fold holds count as unknown too.
  for (let id = UNKNOWN; id < count.length; id++) {
    if (count[id] === 0) probability[id] = contextBackoff[0] + Math.log(options.unknownShares[id - UNKNOWN] ?? rarestShare);
  }
  return estimates;
}

function arrange(counts: readonly Counts[], keptSymbols: number): Arranged[] {
  const empty = new Uint32Array(keptSymbols);
  const count = counts[0].count.subarray(0, keptSymbols);
  const levels: Arranged[] = [
    {
      entries: new Uint32Array(keptSymbols),
      starts: new Uint32Array(0),
      forward: { count, context: empty, types: counts[0].typesAfter.subarray(0, keptSymbols) },
      backward: { count, context: empty, types: counts[0].typesBefore.subarray(0, keptSymbols) },
    },
  ];
  let contextPlaces: Uint32Array | undefined;
  for (const order of counts.slice(1)) {
    const below = levels[levels.length - 1];
    const contexts = contextPlaces ? gather(contextPlaces, order.context) : order.context;
    const { entries, starts, places } = fillBuckets(contexts, order.word, below.entries.length);
    const suffixes = contextPlaces ? order.word.map((word, i) => findEntry(below, below.backward.context[contexts[i]], word)) : order.word;
    const placedCount = scatter(order.count, places);
    levels.push({
      entries,
      starts,
      forward: { count: placedCount, context: scatter(contexts, places), types: scatter(order.typesAfter, places) },
      backward: { count: placedCount, context: scatter(suffixes, places), types: scatter(order.typesBefore, places) },
    });
    contextPlaces = places;
  }
  return levels;
}

function gather(values: Uint32Array, indexes: Uint32Array): Uint32Array {
  const gathered = new Uint32Array(indexes.length);
  for (let i = 0; i < indexes.length; i++) gathered[i] = values[indexes[i]];
  return gathered;
}

function scatter(values: Uint32Array, places: Uint32Array): Uint32Array {
  const scattered = new Uint32Array(values.length);
  for (let i = 0; i < values.length; i++) scattered[places[i]] = values[i];
  return scattered;
}
