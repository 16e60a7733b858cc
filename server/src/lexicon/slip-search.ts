import type { Vocabulary } from '../ngram/vocabulary';
import { LETTERS, NUKTA } from '../text/script';
import { letterBit, lettersAfter, lettersBefore } from './joints';
import type { LexiconData } from './lexicon-data';
import { firstLetterCode, MAX_SLIP_LETTERS, packLetters } from './slips';
import { extendHash, joinHashes, MAX_SEARCHED_LENGTH, mayHold } from './word-filter';

/** What a finger does wrong. `habitual` is any slip that the corpus shows often enough to have a cost of its own. */
export type KeySlip = 'dropped' | 'added' | 'swapped' | 'mistyped' | 'habitual';

type Found = (intended: number, cost: number, slip: KeySlip) => void;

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

/** In fields. So many repairs are sifted at once that a small integer has a bit for each. */
const BATCH = 30 * Field.Count;

function setRepair(repairs: Repairs, index: number, packed: number, slip = 0): void {
  const at = index * Field.Count;
  let [hash, length, bit] = [0, 0, 0];
  for (let rest = packed; rest !== 0; rest >>>= 8, length++) {
    bit = letterBit(firstLetterCode(rest));
    hash = extendHash(hash, firstLetterCode(rest));
  }
  repairs[at + Field.First] = packed === 0 ? 0 : letterBit(firstLetterCode(packed));
  repairs[at + Field.Last] = bit;
  repairs[at + Field.Hash] = hash;
  repairs[at + Field.Length] = length;
  repairs[at + Field.Packed] = packed;
  repairs[at + Field.Slip] = slip;
}

function repairsOf(packed: ArrayLike<number>): Repairs {
  const repairs = new Int32Array(packed.length * Field.Count);
  for (let index = 0; index < packed.length; index++) setRepair(repairs, index, packed[index], index);
  return repairs;
}

/** A letter with its dot is one keystroke. */
const ANY_KEY = repairsOf(
  [...LETTERS, ...[...'ডঢয'].map(letter => letter + NUKTA)].map(key => packLetters(key, 0, key.length)),
);
const NO_LETTER = repairsOf([0]);
/** Its letters are set before each use. */
const SWAPPED = repairsOf([0]);
/** Two dotted letters, swapped. */
const LONGEST_SLIP = 4;

/** Finds the ids of the words that the filter holds, and that are one slip from a word. */
export class SlipSearch {
  /** By the written letters, packed. */
  private readonly habitual = new Map<number, Repairs>();
  /** At each place in the word in hand: the hashes of what is before and after it, and the letters that can join these. */
  private readonly heads = new Int32Array(MAX_SEARCHED_LENGTH + 1);
  private readonly tails = new Int32Array(MAX_SEARCHED_LENGTH + 1);
  private readonly followers = new Int32Array(MAX_SEARCHED_LENGTH + 1);
  private readonly leaders = new Int32Array(MAX_SEARCHED_LENGTH + 1);
  private readonly mended = new Uint16Array(MAX_SEARCHED_LENGTH + LONGEST_SLIP);
  private word = '';

  constructor(
    private readonly data: Pick<LexiconData, 'slips' | 'filter' | 'joints'>,
    private readonly vocabulary: Vocabulary,
  ) {
    const { written, intended } = data.slips;
    const all = repairsOf(intended);
    for (let slip = 0, first = 0; slip < written.length; slip++) {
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
      setRepair(SWAPPED, 0, packLetters(word, next, end) | (packLetters(word, at, next) << (8 * (end - next))));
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
    const { filter, slips } = this.data;
    const head = this.heads[start],
      tail = this.tails[end],
      tailLength = this.word.length - end;
    for (let batch = 0; batch < repairs.length; batch += BATCH) {
      let fitting = fittingRepairs(repairs, batch, this.followers[start], this.leaders[end]);
      for (; fitting !== 0; fitting &= fitting - 1) {
        const at = batch + lowestBit(fitting) * Field.Count;
        const mended = joinHashes(head, repairs[at + Field.Hash], repairs[at + Field.Length]);
        if (!mayHold(filter, joinHashes(mended, tail, tailLength))) continue;
        const id = this.idWith(start, end, repairs[at + Field.Packed]);
        if (id < 0) continue;
        if (slip === 'habitual') found(id, slips.costs[repairs[at + Field.Slip]], slip);
        else found(id, COSTS[slip] + (start === 0 ? FIRST_LETTER_COST : 0), slip);
      }
    }
  }

  /** The id of the word in hand with these letters in place of a stretch, or -1. */
  private idWith(start: number, end: number, packed: number): number {
    const { word, mended } = this;
    let length = 0;
    while (length < start) mended[length] = word.charCodeAt(length++);
    for (let rest = packed; rest !== 0; rest >>>= 8) mended[length++] = firstLetterCode(rest);
    for (let at = end; at < word.length; at++) mended[length++] = word.charCodeAt(at);
    return this.vocabulary.findLetters(mended, length);
  }
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** A bit for each repair of a batch that the joints pass. Which those are is too random for a branch. */
function fittingRepairs(repairs: Repairs, batch: number, followers: number, leaders: number): number {
  const end = Math.min(repairs.length, batch + BATCH);
  let fitting = 0;
  for (let at = batch, place = 0; at < end; at += Field.Count, place++) {
    const misfits = (repairs[at + Field.First] & ~followers) | (repairs[at + Field.Last] & ~leaders);
    fitting |= ((misfits - 1) >>> 31) << place;
  }
  return fitting;
}
