import { SENTENCE_END, SENTENCE_START } from '../ngram/vocabulary';

/**
 * Chooses among sound-alike words by their context (Golding and Roth, 1999). Unlike the n-gram model it reads the
 * whole clause, and it has learned only from writers who keep the words apart. Weights are hashed by word and cue.
 */
export const RIVAL_WEIGHTS = 1 << 19;
export const RIVAL_WEIGHT_SCALE = 32;

const WINDOW = 7;

/** Hashes of what stands around a position. */
export function cuesAt(ids: ArrayLike<number>, at: number, clusters: Uint16Array): number[] {
  const word = (offset: number): number => (at + offset < 0 ? SENTENCE_START : (ids[at + offset] ?? SENTENCE_END));
  const cluster = (offset: number): number => clusters[word(offset)];
  const pair = (a: number, b: number): number => Math.imul(a, 0x9e3779b1) + b;
  const last = ids[ids.length - 1];
  const values = [
    0, word(-1), word(1), word(-2), word(2), cluster(-1), cluster(1), cluster(-2), cluster(2), last,
    pair(cluster(-1), cluster(1)), pair(cluster(1), cluster(2)), pair(cluster(-2), cluster(-1)), pair(last, cluster(1)), pair(last, word(1)), pair(last, cluster(-1)),
  ];
  const cues = values.map((value, kind) => pair(value, kind));
  for (let other = Math.max(0, at - WINDOW); other < Math.min(ids.length, at + WINDOW + 1); other++) {
    if (other !== at) cues.push(pair(ids[other], values.length + Number(other > at)));
  }
  return cues;
}

export function weightIndex(id: number, cue: number): number {
  const mixed = Math.imul(cue ^ Math.imul(id, 0x85ebca6b), 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 13;
}

/** How much the cues speak for a word, in the weights' own units. */
export function support(weights: ArrayLike<number>, id: number, cues: readonly number[]): number {
  let sum = 0;
  for (const cue of cues) sum += weights[weightIndex(id, cue)];
  return sum;
}
