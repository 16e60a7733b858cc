import { LETTERS, NUKTA } from '../text/script';
import { letterBit, lettersAfter, lettersBefore } from './joints';
import type { LexiconData } from './lexicon-data';
import { MAX_SLIP_LETTERS, packLetters, unpackLetters } from './slips';
import { bitsLacked, extendHash, joinHashes, MAX_SEARCHED_LENGTH, wordHash } from './word-filter';

/** What a finger does wrong. `habitual` is any slip that the corpus shows often enough to have a cost of its own. */
export type KeySlip = 'dropped' | 'added' | 'swapped' | 'mistyped' | 'habitual';

type Found = (intended: string, cost: number, slip: KeySlip) => void;

/** Minus the log chance that one given slip of each kind happens. There are many letters to add or mistype, and only one to drop. */
const COSTS = { dropped: 9, swapped: 9.5, added: 11.8, mistyped: 12.2 };
/** Writers notice a wrong first letter. */
const FIRST_LETTER_COST = 1.8;

/** Ways to mend a stretch, in one small block of memory. Each has these fields. */
type Repairs = Int32Array;
const enum Field {
  /** The `letterBit`s of the first and the last of the new letters; 0 if there are none. */
  First,
  Last,
  Hash,
  Length,
  Packed,
  /** Its index among the habitual slips. */
  Slip,
  Count,
}

function repairOf(letters: string, slip = 0): number[] {
  const { length } = letters;
  const bitAt = (at: number): number => (length === 0 ? 0 : letterBit(letters.charCodeAt(at)));
  return [bitAt(0), bitAt(length - 1), wordHash(letters), length, packLetters(letters, 0, length), slip];
}

const isZero = (bits: number): number => Math.clz32(bits) >>> 5;

/** A letter with its dot is one keystroke. */
const ANY_KEY: Repairs = Int32Array.from([...LETTERS, 'ড়', 'ঢ়', 'য়'].flatMap(letters => repairOf(letters)));
const NO_LETTER: Repairs = Int32Array.from(repairOf(''));
/** Its letters are set before each use. */
const SWAPPED: Repairs = NO_LETTER.slice();
/** Two dotted letters, swapped. */
const LONGEST_SLIP = 4;

/** Finds the words, as far as the filter can tell, that are one slip from a word. */
export class SlipSearch {
  /** By the written letters, packed. */
  private readonly habitual = new Map<number, Repairs>();
  /** At each place in the word in hand: the hashes of what is before and after it, and the letters that can join these. */
  private readonly heads = new Int32Array(MAX_SEARCHED_LENGTH + 1);
  private readonly tails = new Int32Array(MAX_SEARCHED_LENGTH + 1);
  private readonly followers = new Int32Array(MAX_SEARCHED_LENGTH + 1);
  private readonly leaders = new Int32Array(MAX_SEARCHED_LENGTH + 1);
  private readonly sifted: Int32Array;
  private word = '';

  constructor(private readonly data: Pick<LexiconData, 'slips' | 'filter' | 'joints'>) {
    const { written, intended } = data.slips;
    this.sifted = new Int32Array(Math.max(written.length, ANY_KEY.length));
    const all = new Int32Array(written.length * Field.Count);
    for (let slip = 0, first = 0; slip < written.length; slip++) {
      all.set(repairOf(unpackLetters(intended[slip]), slip), slip * Field.Count);
      if (written[slip + 1] === written[first]) continue;
      this.habitual.set(written[first], all.subarray(first * Field.Count, (slip + 1) * Field.Count));
      first = slip + 1;
    }
  }

  /** A word may be found more than once, by different slips. */
  undo(word: string, found: Found): void {
    const { first, last } = this.take(word);
    const letterEnd = (at: number): number => at + (word[at + 1] === NUKTA ? 2 : 1);
    for (let at = Math.max(0, first - LONGEST_SLIP); at <= last; at++) {
      for (let end = Math.max(at, first); end <= Math.min(word.length, at + MAX_SLIP_LETTERS); end++) {
        const repairs = this.habitual.get(packLetters(word, at, end));
        if (repairs) this.attempt(at, end, repairs, 'habitual', found);
      }
      if (word[at] === NUKTA) continue;
      this.attempt(at, at, ANY_KEY, 'dropped', found);
      if (at === word.length) break;
      const next = letterEnd(at),
        end = letterEnd(next);
      this.attempt(at, next, ANY_KEY, 'mistyped', found);
      this.attempt(at, next, NO_LETTER, 'added', found);
      if (end > word.length || !(this.followers[at] & letterBit(word.charCodeAt(next)))) continue;
      SWAPPED.set(repairOf(word.slice(next, end) + word.slice(at, next)));
      this.attempt(at, end, SWAPPED, 'swapped', found);
    }
  }

  /** No word has this one's end from before `first`, or its beginning up to after `last`, so a slip reaches between them. */
  private take(word: string): { first: number; last: number } {
    const {
      heads,
      tails,
      followers,
      leaders,
      data: { joints },
    } = this;
    const { length } = (this.word = word);
    for (let at = 0; at < length; at++) heads[at + 1] = extendHash(heads[at], word.charCodeAt(at));
    tails[length] = 0;
    for (let at = length - 1; at >= 0; at--)
      tails[at] = joinHashes(word.charCodeAt(at), tails[at + 1], length - 1 - at);
    for (let at = 0; at <= length; at++) {
      followers[at] = lettersAfter(joints, heads[at]);
      leaders[at] = lettersBefore(joints, tails[at]);
    }
    let first = length,
      last = 0;
    while (first > 0 && leaders[first] & letterBit(word.charCodeAt(first - 1))) first--;
    while (last < length && followers[last] & letterBit(word.charCodeAt(last))) last++;
    return { first, last };
  }

  private attempt(start: number, end: number, repairs: Repairs, slip: KeySlip, found: Found): void {
    const { word, data } = this;
    const count = this.sift(start, end, repairs);
    for (let index = 0; index < count; index++) {
      const at = this.sifted[index];
      const cost =
        slip === 'habitual'
          ? data.slips.costs[repairs[at + Field.Slip]]
          : COSTS[slip] + (start === 0 ? FIRST_LETTER_COST : 0);
      found(word.slice(0, start) + unpackLetters(repairs[at + Field.Packed]) + word.slice(end), cost, slip);
    }
  }

  /** Lists the repairs that the joints and the filter pass, and counts them. Which those are is too random for a branch. */
  private sift(start: number, end: number, repairs: Repairs): number {
    const { sifted } = this,
      { filter } = this.data;
    const misfitsAfter = ~this.followers[start],
      misfitsBefore = ~this.leaders[end];
    let fitting = 0;
    for (let at = 0; at < repairs.length; at += Field.Count) {
      sifted[fitting] = at;
      fitting += isZero((repairs[at + Field.First] & misfitsAfter) | (repairs[at + Field.Last] & misfitsBefore));
    }
    const head = this.heads[start],
      tail = this.tails[end],
      tailLength = this.word.length - end;
    let held = 0;
    for (let index = 0; index < fitting; index++) {
      const at = (sifted[held] = sifted[index]);
      const mended = joinHashes(head, repairs[at + Field.Hash], repairs[at + Field.Length]);
      held += isZero(bitsLacked(filter, joinHashes(mended, tail, tailLength)));
    }
    return held;
  }
}
