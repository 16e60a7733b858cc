import { hashText, powerOfTwoFrom } from '../ngram/vocabulary';
import { soundKey, typedSoundKey } from './sound';

/** Word ids in buckets by the hash of their sound; an entry's high bits hold more of that hash. */
export interface SoundIndex {
  readonly starts: Uint32Array;
  readonly entries: Uint32Array;
}

const ID_BITS = 19;
const ID_MASK = (1 << ID_BITS) - 1;

/** Of a `soundKey`. */
export function soundHash(sound: string): number {
  const key = typedSoundKey(sound);
  return hashText(key, 0, key.length);
}

export function buildSoundIndex(ids: readonly number[], keys: readonly string[]): SoundIndex {
  if (ids.some(id => id > ID_MASK)) throw new Error('The vocabulary is too large for the sound index.');
  const starts = new Uint32Array(powerOfTwoFrom(ids.length / 4) + 1);
  const mask = starts.length - 2;
  const hashes = ids.map(id => soundHash(soundKey(keys[id])));
  for (const hash of hashes) starts[hash & mask]++;
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  const entries = new Uint32Array(ids.length);
  for (let i = ids.length - 1; i >= 0; i--) entries[--starts[hashes[i] & mask]] = (hashes[i] & ~ID_MASK) | ids[i];
  return { starts, entries };
}

/** The indexed words with this sound, commonest first. */
export function wordsWithSound({ starts, entries }: SoundIndex, hash: number): number[] {
  const bucket = hash & (starts.length - 2);
  const ids: number[] = [];
  for (let at = starts[bucket]; at < starts[bucket + 1]; at++) {
    if (((entries[at] ^ hash) & ~ID_MASK) === 0) ids.push(entries[at] & ID_MASK);
  }
  return ids;
}
