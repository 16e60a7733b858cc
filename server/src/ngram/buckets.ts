import { powerOfTwoFrom } from './vocabulary';

/**
 * An exact hash table from (context index, word id) to an n-gram's index, in about five bytes an n-gram.
 * For a given word the hash is one-to-one in the context, so an entry need not store the context: it holds
 * the word, the low bits of the hash that its bucket does not tell, and one byte that is free for a value.
 */
export interface Buckets {
  readonly entries: Uint32Array;
  /** Bucket `b` is `entries[starts[b]..starts[b + 1])`; the number of buckets is a power of two. */
  readonly starts: Uint32Array;
}

// The build writes out the members of a const enum as literals. V8 would read a bundled constant from memory at each use.
export const enum Entry {
  ValueBits = 8,
  ValueMask = ~(-1 << ValueBits),
  RemainderBits = 3,
  RemainderMask = ~(-1 << RemainderBits),
  /** A bucket of this many entries often reaches into a second cache line. */
  UsualBucket = 1 << RemainderBits,
}
export const MAX_VOCABULARY = 2 ** (32 - Entry.ValueBits - Entry.RemainderBits);

const enum Hash {
  ContextFactor = 0x9e3779b1 | 0,
  /** Its inverse modulo 2³². */
  ContextDivisor = 0x0e8b2f51,
  WordFactor = 0x85ebca6b | 0,
}

function hashMask(starts: Uint32Array): number {
  return ((starts.length - 1) << Entry.RemainderBits) - 1;
}

export function hashOf(starts: Uint32Array, context: number, word: number): number {
  return (Math.imul(context, Hash.ContextFactor) + Math.imul(word, Hash.WordFactor)) & hashMask(starts);
}

/** What tells an entry from the others in its bucket. */
export function keyOf(word: number, hash: number): number {
  return (word << Entry.RemainderBits) | (hash & Entry.RemainderMask);
}

export function findInBucket(entries: Uint32Array, first: number, end: number, key: number): number {
  for (let index = first; index < end; index++) if (entries[index] >>> Entry.ValueBits === key) return index;
  return -1;
}

/** The n-gram's index, or -1. */
export function findEntry({ entries, starts }: Buckets, context: number, word: number): number {
  const hash = hashOf(starts, context, word);
  const bucket = hash >>> Entry.RemainderBits;
  return findInBucket(entries, starts[bucket], starts[bucket + 1], keyOf(word, hash));
}

/**
 * `findEntry` for the first `count` pairs, whose indexes go to `found`. A look-up waits for memory twice.
 * Loops without branches let the processor do that waiting for many at once.
 */
export function findEntries(
  buckets: Buckets,
  contexts: Int32Array,
  words: Int32Array,
  count: number,
  found: Int32Array,
): void {
  const { entries, starts } = buckets;
  const last = entries.length - 1;
  for (let i = 0; i < count; i++) found[i] = starts[hashOf(starts, contexts[i], words[i]) >>> Entry.RemainderBits];
  for (let i = 0; i < count; i++)
    found[i] = entries[Math.min(found[i], last)] ^ entries[Math.min(found[i] + Entry.UsualBucket, last)];
  for (let i = 0; i < count; i++) found[i] = findEntry(buckets, contexts[i], words[i]);
}

export function wordAt({ entries }: Buckets, index: number): number {
  return entries[index] >>> (Entry.ValueBits + Entry.RemainderBits);
}

/** No look-up finds the entry after this, since no n-gram has the sentence's start, id 0, as its last word. */
export function hideEntry({ entries }: Buckets, index: number): void {
  entries[index] = 0;
}

/** Lays the pairs out; `places[i]` is the index that pair `i` got. */
export function fillBuckets(
  contexts: Uint32Array,
  words: Uint32Array,
  contextCount: number,
): Buckets & { places: Uint32Array } {
  const hashes = powerOfTwoFrom(Math.max(contextCount, words.length, Entry.RemainderMask + 1));
  const starts = new Uint32Array((hashes >>> Entry.RemainderBits) + 1);
  for (let i = 0; i < words.length; i++) starts[hashOf(starts, contexts[i], words[i]) >>> Entry.RemainderBits]++;
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];

  const entries = new Uint32Array(words.length);
  const places = new Uint32Array(words.length);
  for (let i = words.length - 1; i >= 0; i--) {
    const hash = hashOf(starts, contexts[i], words[i]);
    places[i] = --starts[hash >>> Entry.RemainderBits];
    entries[places[i]] = ((words[i] << Entry.RemainderBits) | (hash & Entry.RemainderMask)) << Entry.ValueBits;
  }
  return { entries, starts, places };
}

/** The pairs that were laid out, by index. */
export function listEntries({ entries, starts }: Buckets): { context: Uint32Array; word: Uint32Array } {
  const context = new Uint32Array(entries.length);
  const word = new Uint32Array(entries.length);
  for (let bucket = 0; bucket < starts.length - 1; bucket++) {
    for (let index = starts[bucket]; index < starts[bucket + 1]; index++) {
      const key = entries[index] >>> Entry.ValueBits;
      const hash = (bucket << Entry.RemainderBits) | (key & Entry.RemainderMask);
      word[index] = key >>> Entry.RemainderBits;
      context[index] =
        Math.imul(hash - Math.imul(word[index], Hash.WordFactor), Hash.ContextDivisor) & hashMask(starts);
    }
  }
  return { context, word };
}
