import { MAX_ENDING_LENGTH } from '../ngram/vocabulary';

const MAX_ENDINGS = 700;
const MIN_WORDS_PER_ENDING = 20;
const MIN_STEM_LENGTH = 2;

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The commonest endings of these words. Rare words are the best guide to the words not seen at all. */
export function commonEndings(rareWords: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of rareWords) {
    for (let length = 1; length <= Math.min(MAX_ENDING_LENGTH, word.length - MIN_STEM_LENGTH); length++) {
      const ending = word.slice(-length);
      counts.set(ending, (counts.get(ending) ?? 0) + 1);
    }
  }
  return [...counts]
    .filter(([, count]) => count >= MIN_WORDS_PER_ENDING)
    .sort(([a, countA], [b, countB]) => countB - countA || compareText(a, b))
    .slice(0, MAX_ENDINGS)
    .map(([ending]) => ending);
}
