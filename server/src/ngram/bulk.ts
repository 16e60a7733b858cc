import { type Buckets, Entry, findInBucket, hashOf, keyOf } from './buckets';
import { FETCHED, sweep } from './sweep';
import { type Level, MAX_ORDER, type NgramTable } from './table';
import { SENTENCE_START } from './vocabulary';

/** Tokens looked up together: enough to repay bringing one order's table into the cache. */
export const WINDOW = 131_072;

const enum Fetch {
  /** In look-ups: a bucket is asked for so long before it is searched. */
  Ahead = 12,
}

const windowArray = (): Int32Array => new Int32Array(WINDOW + Fetch.Ahead);

/** The look-ups under way: where each belongs in the window, what it seeks, and in which stretch of the entries. */
const BATCH = { places: windowArray(), keys: windowArray(), firsts: windowArray(), ends: windowArray() };
/** The word ids, and the indexes of the n-grams of the last order and of the one before. */
const INDEXES = Array.from({ length: 3 }, windowArray);

/** One order's n-grams in a stretch of the tokens. The places before `first` are only context. */
export interface Window {
  /** From 0 for unigrams. */
  readonly level: number;
  /** The index of the n-gram that ends at `tokens[offset + i]`, or -1. */
  readonly own: Int32Array;
  /** The same for the order below, so `shorter[i - 1]` is the context of `own[i]`. Unigrams have none. */
  readonly shorter: Int32Array;
  readonly offset: number;
  readonly first: number;
  readonly end: number;
}

/**
 * Looks up all the n-grams of framed sentences. It goes order by order, not word by word, so that no look-up has to wait for
 * the one before. A look-up waits for memory twice, and loops without branches let the processor do that for many at once.
 */
export function findInBulk(levels: readonly Buckets[], tokens: Uint32Array, visit: (window: Window) => void): void {
  const [ids] = INDEXES;
  for (let offset = 0, first = 0; offset + first < tokens.length; offset += WINDOW - MAX_ORDER, first = MAX_ORDER) {
    const end = Math.min(WINDOW, tokens.length - offset);
    copyKnown(tokens, offset, end, levels[0].entries.length, ids);
    visit({ level: 0, own: ids, shorter: ids, offset, first, end });
    for (let level = 1, shorter = ids; level < levels.length; level++) {
      const { entries, starts } = levels[level];
      const own = INDEXES[1 + (level % 2)].fill(-1, 0, end);
      const count = gather(ids, shorter, end);
      sweep(starts, count);
      locate(starts, ids, shorter, count);
      sweep(entries, count);
      search(entries, count, own);
      // While this order is still in the cache.
      visit({ level, own, shorter, offset, first: Math.max(1, first), end });
      shorter = own;
    }
  }
}

function copyKnown(tokens: Uint32Array, offset: number, end: number, known: number, ids: Int32Array): void {
  for (let i = 0; i < end; i++) ids[i] = tokens[offset + i] < known ? tokens[offset + i] : -1;
}

/** Lists the places at which a longer n-gram may end, and counts them. */
function gather(ids: Int32Array, shorter: Int32Array, end: number): number {
  const { places } = BATCH;
  let count = 0;
  for (let i = 1; i < end; i++) {
    places[count] = i;
    // An n-gram is stored only if both its shorter parts are. The sign bits tell, with no branch to guess wrong.
    count += ~(shorter[i - 1] | shorter[i] | (ids[i] - SENTENCE_START - 1)) >>> 31;
  }
  return count;
}

function locate(starts: Uint32Array, ids: Int32Array, shorter: Int32Array, count: number): void {
  const { places, keys, firsts, ends } = BATCH;
  for (let i = 0; i < count; i++) {
    const word = ids[places[i]];
    const hash = hashOf(starts, shorter[places[i] - 1], word);
    keys[i] = keyOf(word, hash);
    firsts[i] = starts[hash >>> Entry.RemainderBits];
    ends[i] = starts[(hash >>> Entry.RemainderBits) + 1];
  }
}

function search(entries: Uint32Array, count: number, found: Int32Array): void {
  const { places, keys, firsts, ends } = BATCH;
  const last = entries.length - 1;
  let fetched = 0;
  for (let i = 0; i < count; i++) {
    fetched ^= entries[Math.min(firsts[i + Fetch.Ahead], last)] ^ entries[Math.min(ends[i + Fetch.Ahead], last)];
    found[places[i]] = findInBucket(entries, firsts[i], ends[i], keys[i]);
  }
  FETCHED[0] = fetched;
}

/** What `Reading.forward` gives, for framed sentences end to end. It goes to the start of `scores`. */
export function scoreInBulk(
  { levels }: NgramTable,
  tokens: Uint32Array,
  scores = new Float64Array(tokens.length),
): Float64Array {
  findInBulk(levels, tokens, window => {
    setProbabilities(levels[window.level], window, scores);
    if (window.level > 0) addBackoffs(levels[window.level - 1], window, scores);
  });
  return scores;
}

/** A longer n-gram's probability takes the place of a shorter one's. */
function setProbabilities(
  { entries, probabilities }: Level,
  { own, offset, first, end }: Window,
  scores: Float64Array,
): void {
  const { places } = BATCH;
  let count = 0;
  for (let i = first; i < end; i++) {
    places[count] = i;
    count += ~own[i] >>> 31;
  }
  for (let i = 0; i < count; i++) scores[offset + places[i]] = probabilities[entries[own[places[i]]] & Entry.ValueMask];
}

/** Where a context has not been seen with the word after it. */
function addBackoffs(
  { backoff: { codes, levels } }: Level,
  { own, shorter, offset, first, end }: Window,
  scores: Float64Array,
): void {
  const { places } = BATCH;
  let count = 0;
  for (let i = first; i < end; i++) {
    places[count] = i;
    count += (own[i] & ~shorter[i - 1]) >>> 31;
  }
  sweep(codes, count);
  for (let i = 0; i < count; i++) scores[offset + places[i]] += levels[codes[shorter[places[i] - 1]]];
}
