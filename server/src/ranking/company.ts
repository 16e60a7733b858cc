import { hashText, SENTENCE_END, SENTENCE_START } from '../ngram/vocabulary';

const WEIGHT_BITS = 20;

/**
 * Chooses among sound-alike words by their context (Golding and Roth, 1999). Unlike the n-gram model it reads the
 * whole clause, and it has learned only from writers who keep the words apart. Weights are hashed by word and cue.
 */
export const COMPANY_WEIGHTS = 1 << WEIGHT_BITS;
export const COMPANY_WEIGHT_SCALE = 32;

const WINDOW = 7;
/** So many cues, from the first, also count for a word's whole family. */
const SHARED_CUES = 5;

/** Hashes of what stands around a position. */
export function cuesAt(ids: ArrayLike<number>, at: number, clusters: Uint16Array): number[] {
  const word = (offset: number): number => (at + offset < 0 ? SENTENCE_START : (ids[at + offset] ?? SENTENCE_END));
  const cluster = (offset: number): number => clusters[word(offset)];
  const pair = (a: number, b: number): number => Math.imul(a, 0x9e3779b1) + b;
  const last = ids[ids.length - 1];
  const values = [
    word(-1),
    word(1),
    word(-2),
    cluster(-1),
    word(2),
    0,
    cluster(1),
    cluster(-2),
    cluster(2),
    last,
    pair(cluster(-1), cluster(1)),
    pair(cluster(1), cluster(2)),
    pair(cluster(-2), cluster(-1)),
    pair(last, cluster(1)),
    pair(last, word(1)),
    pair(last, cluster(-1)),
  ];
  const cues = values.map((value, kind) => pair(value, kind));
  for (let other = Math.max(0, at - WINDOW); other < Math.min(ids.length, at + WINDOW + 1); other++) {
    if (other !== at) cues.push(pair(ids[other], values.length + Number(other > at)));
  }
  return cues;
}

/** Forms of one word share most of their company, and mostly their first two letters apart from vowel signs: পর of পরে, পরি and পরেন. */
function familyOf(key: string): number {
  const family = /^(?:[^া-ৌ][\u09bcঁ]?[া-ৌ]?ঁ?)[^া-ৌ]\u09bc?/.exec(key)?.[0] ?? key;
  return hashText(family, 0, family.length);
}

function weightIndex(owner: number, cue: number): number {
  const mixed = Math.imul(cue ^ Math.imul(owner, 0x85ebca6b), 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> (32 - WEIGHT_BITS);
}

export interface Choice {
  readonly id: number;
  readonly family: number;
}

export const choiceOf = (id: number, key: string): Choice => ({ id, family: familyOf(key) });

export function forEachWeight({ id, family }: Choice, cues: readonly number[], visit: (index: number) => void): void {
  for (const cue of cues) visit(weightIndex(id, cue));
  for (let cue = 0; cue < SHARED_CUES; cue++) visit(weightIndex(family, cues[cue]));
}

/** How much the cues speak for a word, in the weights' own units. */
export function support(weights: ArrayLike<number>, choice: Choice, cues: readonly number[]): number {
  let sum = 0;
  forEachWeight(choice, cues, index => (sum += weights[index]));
  return sum;
}

/** How much more the cues speak for one word than for another, as log odds that leave out how common each is. */
export function preferenceFor(weights: Int8Array, meant: Choice, written: Choice, cues: readonly number[]): number {
  return (support(weights, meant, cues) - support(weights, written, cues)) / COMPANY_WEIGHT_SCALE;
}
