import type { Level } from '../ngram/table';
import type { Slips } from './slips';
import type { SoundIndex } from './sound-index';

export const PartOfSpeech = { noun: 1, adjective: 2, verb: 4, pronoun: 8, particle: 16, adverb: 32 } as const;
export const PART_OF_SPEECH_BITS = 63;
/** In a large word list that is not free of misspellings. */
export const LISTED = 64;
export const NAME = 128;

/** So many likely neighbours are stored on each side of the commonest words. */
export const NEIGHBOURS = 8;

/** What is known of single words. The arrays go by the bundled model's word ids, and counts are `encodeCount` codes. */
export interface LexiconData {
  readonly millionsOfWords: Readonly<Record<'edited' | 'informal' | 'sadhu', number>>;
  readonly edited: Uint8Array;
  readonly technical: Uint8Array;
  readonly informal: Uint8Array;
  readonly classic: Uint8Array;
  readonly sadhu: Uint8Array;
  /** The number of documents that use the word: a name is frequent in few. */
  readonly documents: Uint8Array;
  /** How often edited text writes the word as two. */
  readonly editedApart: Uint8Array;
  /** `PartOfSpeech`, `LISTED` and `NAME` bits. */
  readonly flags: Uint8Array;
  /** These three hold the words that are good enough to offer as a fix. */
  readonly sounds: SoundIndex;
  readonly filter: Int32Array;
  readonly joints: Int32Array;
  /** A Bloom filter of the listed words that are too rare to have an id. */
  readonly rareListed: Int32Array;
  /** By cluster: the share of its words that no dictionary holds. It is high for names and loanwords. */
  readonly unlistedShares: Float32Array;
  /** The long ones among them, with their `letterMask`s. Those with the first letter `letterSymbol` s lie from `starts[s]` on. */
  readonly long: { readonly ids: Uint32Array; readonly masks: Int32Array; readonly starts: Uint32Array };
  /** The slips of those who spell by ear, given that they do. */
  readonly phonetic: Slips;
  readonly slips: Slips;
  /** An n-gram model of the letters in the words of edited text. */
  readonly letters: readonly Level[];
  readonly followers: Uint16Array;
  readonly leaders: Uint16Array;
}

const STEPS_PER_UNIT = 16;

export function encodeCount(count: number): number {
  return Math.min(255, Math.round(STEPS_PER_UNIT * Math.log1p(count)));
}

/** log(1 + count). */
export function logCount(code: number): number {
  return code / STEPS_PER_UNIT;
}

/** The symbol of a letter in the letter model; the ids below it are reserved. */
export function letterSymbol(code: number): number {
  return 3 + (code & 0x7f);
}
export const LETTER_SYMBOLS = letterSymbol(0x7f) + 1;
