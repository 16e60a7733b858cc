export const SENTENCE_START = 0;
export const SENTENCE_END = 1;
export const UNKNOWN = 2;

/** The words with the ids above. `<unk>` followed by an ending stands for the unknown words with that ending. */
export const RESERVED_WORDS = ['<s>', '</s>', '<unk>'] as const;
export const MAX_ENDING_LENGTH = 4;

export interface VocabularyData {
  readonly letters: Uint16Array;
  /** Word `id` is `letters[offsets[id]..offsets[id + 1])`. */
  readonly offsets: Uint32Array;
  /** An open-addressed hash table of `id + 1`; its size is a power of two. */
  readonly slots: Uint32Array;
  /** Ids from `UNKNOWN` up to this one stand for unknown words. */
  readonly firstWord: number;
}

export const enum TextHash {
  Seed = 0x811c9dc5 | 0,
  Factor = 0x01000193,
}

export function hashWith(hash: number, unit: number): number {
  return Math.imul(hash ^ unit, TextHash.Factor);
}

export function finishedHash(hash: number): number {
  return hash ^ (hash >>> 15);
}

export function hashText(text: string, start: number, end: number): number {
  let hash: number = TextHash.Seed;
  for (let at = start; at < end; at++) hash = hashWith(hash, text.charCodeAt(at));
  return finishedHash(hash);
}

export function powerOfTwoFrom(least: number): number {
  return 2 ** Math.ceil(Math.log2(Math.max(1, least)));
}

export function renumber(tokens: Uint32Array, newIds: Uint32Array): void {
  for (let at = 0; at < tokens.length; at++) tokens[at] = newIds[tokens[at]];
}

/** `words` starts with the reserved words, then those that stand for unknown endings. */
export function packVocabulary(words: readonly string[]): VocabularyData {
  const offsets = new Uint32Array(words.length + 1);
  words.forEach((word, id) => (offsets[id + 1] = offsets[id] + word.length));
  const letters = new Uint16Array(offsets[words.length]);
  const slots = new Uint32Array(powerOfTwoFrom(words.length * 1.4));
  const mask = slots.length - 1;
  words.forEach((word, id) => {
    for (let at = 0; at < word.length; at++) letters[offsets[id] + at] = word.charCodeAt(at);
    let slot = hashText(word, 0, word.length) & mask;
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = id + 1;
  });
  let firstWord = UNKNOWN;
  while (words[firstWord]?.startsWith(RESERVED_WORDS[UNKNOWN])) firstWord++;
  return { letters, offsets, slots, firstWord };
}

const USUAL_LENGTH = 64;

export class Vocabulary {
  readonly size: number;
  private sought = new Uint16Array(USUAL_LENGTH);

  constructor(readonly data: VocabularyData) {
    this.size = data.offsets.length - 1;
  }

  /** The word's id, or -1. */
  find(word: string): number {
    if (word.length > this.sought.length) this.sought = new Uint16Array(word.length);
    const { sought } = this;
    for (let at = 0; at < word.length; at++) sought[at] = word.charCodeAt(at);
    return this.findLetters(sought, word.length);
  }

  /** `find` for the first so many code units. */
  findLetters(word: Uint16Array, length: number): number {
    const { letters, offsets, slots } = this.data;
    const mask = slots.length - 1;
    let hash: number = TextHash.Seed;
    for (let at = 0; at < length; at++) hash = hashWith(hash, word[at]);
    for (let slot = finishedHash(hash) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const id = slots[slot] - 1;
      const start = offsets[id];
      if (offsets[id + 1] - start !== length) continue;
      let same = 0;
      while (same < length && letters[start + same] === word[same]) same++;
      if (same === length) return id;
    }
    return -1;
  }

  /** The id that stands for unknown words with this word's longest known ending. */
  endingId(word: string): number {
    for (let length = Math.min(MAX_ENDING_LENGTH, word.length - 1); length > 0; length--) {
      const id = this.find(RESERVED_WORDS[UNKNOWN] + word.slice(-length));
      if (id >= 0) return id;
    }
    return UNKNOWN;
  }

  idOf(word: string): number {
    const id = this.find(word);
    return id >= 0 ? id : this.endingId(word);
  }

  isUnknown(id: number): boolean {
    return id >= UNKNOWN && id < this.data.firstWord;
  }

  /** 0 if the word starts with the prefix; otherwise -1 or 1, as it sorts before or after. */
  comparePrefix(id: number, prefix: string): number {
    const { letters, offsets } = this.data;
    for (let at = 0; at < prefix.length; at++) {
      const difference = offsets[id] + at < offsets[id + 1] ? letters[offsets[id] + at] - prefix.charCodeAt(at) : -1;
      if (difference !== 0) return Math.sign(difference);
    }
    return 0;
  }

  /** Looks at every word. */
  withPrefix(prefix: string): number[] {
    const ids: number[] = [];
    for (let id = this.data.firstWord; id < this.size; id++) if (this.comparePrefix(id, prefix) === 0) ids.push(id);
    return ids;
  }

  lengthOf(id: number): number {
    return this.data.offsets[id + 1] - this.data.offsets[id];
  }

  wordOf(id: number): string {
    const { letters, offsets } = this.data;
    let word = '';
    for (let at = offsets[id]; at < offsets[id + 1]; at++) word += String.fromCharCode(letters[at]);
    return word;
  }
}
