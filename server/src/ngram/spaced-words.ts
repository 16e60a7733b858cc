import { GrowingArray } from './growing-array';
import { sweep } from './sweep';
import { finishedHash, hashWith, TextHash, type VocabularyData } from './vocabulary';

const enum Unit {
  /** It parts tokens, and so does every control character below it. */
  Space = 0x20,
}
export const SPACED_TOKEN = /[^\0- ]+/g;

/**
 * Looks up all the tokens of a text in which spaces part them, and makes no string. Each space ends a token, so some are empty.
 * It goes in passes, since loops without branches let the processor wait for many reads of memory at once.
 */
export class SpacedWords {
  count = 0;
  /** Where each token ends. */
  ends = new Int32Array(0);
  /** Each token's id, or -1 for one that is empty or unknown. */
  ids = new Int32Array(0);
  /** The tokens that the vocabulary lacks as they are written. */
  readonly unknown = new GrowingArray();
  private hashes = new Int32Array(0);

  constructor(private readonly vocabulary: VocabularyData) {}

  /** Takes UTF-16 that ends in a space. */
  find(units: Uint16Array): void {
    if (this.ends.length < units.length)
      [this.ends, this.ids, this.hashes] = Array.from({ length: 3 }, () => new Int32Array(2 * units.length));
    this.count = hashTokens(units, this.hashes, this.ends);
    const { slots, offsets, letters } = this.vocabulary;
    sweep(slots, this.count);
    this.guess();
    for (const array of [offsets, letters]) sweep(array, this.count);
    this.verify(units);
  }

  startOf(token: number): number {
    return token === 0 ? 0 : this.ends[token - 1] + 1;
  }

  /** Common words lie in the first slot of their hash. */
  private guess(): void {
    const { ids, hashes, count } = this;
    const { slots } = this.vocabulary,
      mask = slots.length - 1;
    for (let token = 0; token < count; token++) ids[token] = slots[finishedHash(hashes[token]) & mask] - 1;
  }

  private verify(units: Uint16Array): void {
    const { ids, hashes, ends, count, unknown } = this;
    const { letters, offsets, slots } = this.vocabulary;
    unknown.length = 0;
    for (let token = 0, start = 0; token < count; start = ends[token++] + 1) {
      const end = ends[token];
      let id = start < end ? ids[token] : -1;
      for (let step = 1; id >= 0; step++) {
        let at = start;
        if (offsets[id + 1] - offsets[id] === end - start)
          for (let letter = offsets[id]; at < end && letters[letter] === units[at]; letter++) at++;
        if (at === end) break;
        id = slots[(finishedHash(hashes[token]) + step) & (slots.length - 1)] - 1;
      }
      ids[token] = id;
      if (id < 0 && start < end) unknown.push(token);
    }
  }
}

/** Returns the number of tokens. */
function hashTokens(units: Uint16Array, hashes: Int32Array, ends: Int32Array): number {
  let count = 0;
  for (let at = 0, hash: number = TextHash.Seed; at < units.length; at++) {
    // All bits are set at a space, and none elsewhere.
    const atSpace = (units[at] - Unit.Space - 1) >> 31;
    hashes[count] = hash;
    ends[count] = at;
    count += atSpace & 1;
    hash = (hashWith(hash, units[at]) & ~atSpace) | (TextHash.Seed & atSpace);
  }
  return count;
}
