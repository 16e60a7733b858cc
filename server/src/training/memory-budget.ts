import type { Corpus } from './corpus';

/* Measured peaks of resident memory, in bytes. */
const FIXED = 280 * 2 ** 20;
const PER_TOKEN = 4;
const PER_DISTINCT_WORD = 150;
const PER_NGRAM = 39;

/** How many n-grams a model of this corpus may have if training is to stay within so many megabytes. */
export function ngramAllowance({ tokens, keys }: Corpus, megabytes: number): number {
  const needed = FIXED + PER_TOKEN * tokens.length + PER_DISTINCT_WORD * keys.length;
  return Math.max(0, Math.floor((megabytes * 2 ** 20 - needed) / PER_NGRAM));
}
