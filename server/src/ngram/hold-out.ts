import { hideEntry } from './buckets';
import { findInBulk } from './bulk';
import type { CountTable } from './count-table';
import type { Smoothing } from './smoothing/smoothing';
import { SENTENCE_START } from './vocabulary';

/** Subtraction is exact if a pruned n-gram was seen only once, and so only in the text that is taken out. */
export function canHoldOut(smoothing: Smoothing, minCounts: readonly number[]): boolean {
  return smoothing.oneSided === true && minCounts.slice(1).every(least => least <= 2);
}

/**
 * What counting a corpus without these ranges would give, as far as a forward model of a `oneSided` method can tell.
 * It looks at the ranges alone, where counting again would sort all the rest.
 */
export function holdOut(
  whole: CountTable,
  tokens: Uint32Array,
  ranges: readonly number[],
  minCounts: readonly number[],
): CountTable {
  const frequencies = whole.frequencies.slice();
  const counts = whole.counts.map((order, level) => ({
    ...order,
    count: level === 0 ? frequencies.subarray(0, order.count.length) : order.count.slice(),
    typesAfter: level + 1 < whole.counts.length ? order.typesAfter.slice() : order.typesAfter,
  }));
  const table = {
    buckets: whole.buckets.map(({ entries, starts }) => ({ entries: entries.slice(), starts })),
    counts,
    frequencies,
  };
  for (let range = 0; range < ranges.length; range += 2)
    subtract(table, tokens.subarray(ranges[range], ranges[range + 1]));
  for (let level = 1; level < counts.length; level++) prune(table, level, minCounts[level]);
  return table;
}

function subtract({ buckets, counts, frequencies }: CountTable, tokens: Uint32Array): void {
  for (let at = 0; at < tokens.length; at++) frequencies[tokens[at]]--;
  findInBulk(buckets, tokens, ({ level, own, shorter: contexts, offset, first, end }) => {
    if (level === 0) return;
    const { count } = counts[level],
      { typesAfter } = counts[level - 1];
    for (let i = first; i < end; i++) {
      if (contexts[i - 1] < 0 || tokens[offset + i] === SENTENCE_START) continue;
      if (own[i] < 0 || --count[own[i]] === 0) typesAfter[contexts[i - 1]]--;
    }
  });
}

function prune({ buckets, counts }: CountTable, level: number, least: number): void {
  const { count } = counts[level];
  for (let index = 0; index < count.length; index++) {
    if (count[index] >= least) continue;
    count[index] = 0;
    hideEntry(buckets[level], index);
  }
}
