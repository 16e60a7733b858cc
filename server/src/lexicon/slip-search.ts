import { firstLetterCode, firstSlipFrom, MAX_SLIP_LETTERS, packLetter, packLetters, type Slips, UNSEEN_SLIP_COST, unpackLetters } from './slips';
import { extendHash, joinHashes, MAX_SEARCHED_LENGTH, mayHold } from './word-filter';

const LETTERS = Uint16Array.from('ঁংঃঅআইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহ\u09bcািীুূৃেৈোৌ্ৎ', letter => letter.charCodeAt(0));

/** The hashes of each start and each end of the word in hand. */
const heads = new Int32Array(MAX_SEARCHED_LENGTH + 1);
const tails = new Int32Array(MAX_SEARCHED_LENGTH + 1);

type Found = (intended: string, cost: number) => void;

/** Finds the words, as far as the filter can tell, that are one slip from a word. Only the latest search may be used. */
export class SlipSearch {
  constructor(private readonly word: string, private readonly filter: Int32Array, private readonly found: Found) {
    const { length } = word;
    for (let at = 0; at < length; at++) heads[at + 1] = extendHash(heads[at], word.charCodeAt(at));
    tails[length] = 0;
    for (let at = length - 1; at >= 0; at--) tails[at] = joinHashes(word.charCodeAt(at), tails[at + 1], length - 1 - at);
  }

  undoKnownSlips(slips: Slips, maxCost: number): void {
    const { word } = this;
    const insertions = firstSlipFrom(slips, 1, 0);
    for (let start = 0; start <= word.length; start++) {
      for (let slip = 0; slip < insertions; slip++) if (slips.costs[slip] <= maxCost) this.attempt(start, start, slips.intended[slip], slips.costs[slip]);
      for (let end = start + 1; end <= Math.min(word.length, start + MAX_SLIP_LETTERS); end++) {
        const written = packLetters(word, start, end);
        for (let slip = firstSlipFrom(slips, written, 0); slip < slips.written.length && slips.written[slip] === written; slip++) {
          if (slips.costs[slip] <= maxCost) this.attempt(start, end, slips.intended[slip], slips.costs[slip]);
        }
      }
    }
  }

  /** Any letter left out, added, mistyped or swapped with the next. */
  undoAnySlip(): void {
    const { word } = this;
    for (let at = 0; at <= word.length; at++) {
      for (const letter of LETTERS) {
        this.attempt(at, at, packLetter(letter), UNSEEN_SLIP_COST);
        if (at < word.length) this.attempt(at, at + 1, packLetter(letter), UNSEEN_SLIP_COST);
      }
      if (at < word.length) this.attempt(at, at + 1, 0, UNSEEN_SLIP_COST);
      if (at + 1 < word.length) this.attempt(at, at + 2, packLetters(word, at + 1, at + 2) | (packLetters(word, at, at + 1) << 8), UNSEEN_SLIP_COST);
    }
  }

  private attempt(start: number, end: number, intended: number, cost: number): void {
    const { word } = this;
    let hash = heads[start];
    for (let rest = intended; rest !== 0; rest >>>= 8) hash = extendHash(hash, firstLetterCode(rest));
    if (mayHold(this.filter, joinHashes(hash, tails[end], word.length - end))) this.found(word.slice(0, start) + unpackLetters(intended) + word.slice(end), cost);
  }
}
