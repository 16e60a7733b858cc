/**
 * How writers misspell: slip `i` puts the letters `written[i]` where `intended[i]` belongs, and `costs[i]` is minus
 * the logarithm of how often. Letters are packed by `packLetters`; the slips are sorted by `written`, then `intended`.
 */
export interface Slips {
  readonly written: Uint32Array;
  readonly intended: Uint32Array;
  readonly costs: Float32Array;
}

export const MAX_SLIP_LETTERS = 3;
/** The cost of a one-letter slip that the corpus never showed; a longer one costs more. */
export const UNSEEN_SLIP_COST = 12;

const FIRST_CODE = 0x980;
const JOINER = 0x200d;

export function packLetter(code: number): number {
  return code === JOINER ? 0xff : ((code - FIRST_CODE) & 0x7f) + 1;
}

/** A byte for each letter, the first lowest. */
export function packLetters(word: string, start: number, end: number): number {
  let packed = 0;
  for (let at = end - 1; at >= start; at--) packed = (packed << 8) | packLetter(word.charCodeAt(at));
  return packed;
}

export function firstLetterCode(packed: number): number {
  return (packed & 0xff) === 0xff ? JOINER : (packed & 0xff) - 1 + FIRST_CODE;
}

export function unpackLetters(packed: number): string {
  return packed === 0 ? '' : String.fromCharCode(firstLetterCode(packed)) + unpackLetters(packed >>> 8);
}

/** The index of the first slip that does not sort before this one. */
function firstSlipFrom(slips: Slips, written: number, intended: number): number {
  let low = 0;
  for (let high = slips.written.length; low < high;) {
    const middle = (low + high) >> 1;
    if (slips.written[middle] < written || (slips.written[middle] === written && slips.intended[middle] < intended))
      low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What is left of two words without their common start and end. */
export function differingMiddles(a: string, b: string): [string, string] {
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  while (head < shorter && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [a.slice(head, a.length - tail), b.slice(head, b.length - tail)];
}

/** Whether two words are the same once these letters are left out. It builds nothing, and most pairs soon fail it. */
export function differOnlyIn(a: string, b: string, letters: string): boolean {
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    if (i < a.length && j < b.length && a.charCodeAt(i) === b.charCodeAt(j)) [i, j] = [i + 1, j + 1];
    else if (i < a.length && letters.includes(a[i])) i++;
    else if (j < b.length && letters.includes(b[j])) j++;
    else return false;
  }
  return true;
}

/** The written and the intended letters of one slip. Extra letters come with the one before them, which is what invites them. */
export function slipBetween(written: string, intended: string): [string, string] {
  const middles = differingMiddles(written, intended);
  if (middles[1] !== '' || middles[0] === '' || middles[0].length >= MAX_SLIP_LETTERS) return middles;
  let head = 0;
  while (written[head] === intended[head]) head++;
  return head > 0 ? [written[head - 1] + middles[0], written[head - 1]] : middles;
}

function oneSlipCost(slips: Slips, written: string, writtenEnd: number, intended: string, intendedEnd: number): number {
  const from = packLetters(written, 0, writtenEnd);
  const to = packLetters(intended, 0, intendedEnd);
  const index = firstSlipFrom(slips, from, to);
  if (slips.written[index] === from && slips.intended[index] === to) return slips.costs[index];
  return UNSEEN_SLIP_COST + (writtenEnd > 1 || intendedEnd > 1 ? 4 : 0);
}

/** The cost of the cheapest way to write one word for the other in so many slips. */
export function slipCost(slips: Slips, writtenWord: string, intendedWord: string, most = 3): number {
  const [written, intended] = slipBetween(writtenWord, intendedWord);
  if (written === intended) return 0;
  const short = Math.max(written.length, intended.length) <= MAX_SLIP_LETTERS;
  let best = short ? oneSlipCost(slips, written, written.length, intended, intended.length) : 2 * UNSEEN_SLIP_COST;
  if (most === 1 || best < UNSEEN_SLIP_COST - 2) return best;
  for (let i = 0; i <= MAX_SLIP_LETTERS && i < written.length; i++) {
    for (let j = 0; j <= MAX_SLIP_LETTERS && j < intended.length; j++) {
      if (i + j === 0 || written[i] !== intended[j]) continue;
      best = Math.min(
        best,
        oneSlipCost(slips, written, i, intended, j) + slipCost(slips, written.slice(i), intended.slice(j), most - 1),
      );
    }
  }
  return best;
}

/** The cost of the cheapest way to write one word for the other in any number of the table's slips; Infinity if there is none. */
export function alignmentCost(slips: Slips, writtenWord: string, intendedWord: string): number {
  const [written, intended] = differingMiddles(writtenWord, intendedWord);
  const width = intended.length + 1,
    costs = new Array<number>((written.length + 1) * width).fill(Infinity);
  const reach = (cell: number, cost: number): void => void (costs[cell] = Math.min(costs[cell], Math.fround(cost)));
  costs[0] = 0;
  for (let i = 0; i <= written.length; i++) {
    for (let j = 0; j < width; j++) {
      const cost = costs[i * width + j];
      if (cost === Infinity) continue;
      if (i < written.length && written[i] === intended[j]) reach((i + 1) * width + j + 1, cost);
      for (let toI = i; toI <= Math.min(written.length, i + MAX_SLIP_LETTERS); toI++) {
        const from = packLetters(written, i, toI);
        if (slips.written[firstSlipFrom(slips, from, 0)] !== from) continue;
        for (let toJ = j; toJ <= Math.min(intended.length, j + MAX_SLIP_LETTERS); toJ++) {
          const to = packLetters(intended, j, toJ),
            index = firstSlipFrom(slips, from, to);
          if (slips.written[index] === from && slips.intended[index] === to)
            reach(toI * width + toJ, cost + slips.costs[index]);
        }
      }
    }
  }
  return costs[costs.length - 1];
}
