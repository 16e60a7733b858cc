import { GrowingArray } from '../ngram/growing-array';
import { hashText } from '../ngram/vocabulary';

/** Numbers the distinct stretches of text that it is shown, without making a string of each. */
export class Interner {
  size = 0;
  /** Each stretch is its id, kind and length, then its letters. */
  private readonly records = new GrowingArray();
  /** Pairs of hash and record offset + 1. */
  private slots = new Int32Array(2 << 12);

  /** Equal text of another `kind` gets another id. A new stretch gets the id `size` had before. */
  intern(text: string, start: number, end: number, kind: number): number {
    const hash = hashText(text, start, end);
    const { slots, records } = this;
    const { values } = records;
    const length = end - start;
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const record = slots[slot + 1] - 1;
      if (slots[slot] !== hash || values[record + 1] !== kind || values[record + 2] !== length) continue;
      let same = 0;
      while (same < length && values[record + 3 + same] === text.charCodeAt(start + same)) same++;
      if (same === length) return values[record];
    }
    slots[slot] = hash;
    slots[slot + 1] = records.length + 1;
    records.push(this.size);
    records.push(kind);
    records.push(length);
    for (let at = start; at < end; at++) records.push(text.charCodeAt(at));
    if (4 * this.size > slots.length) this.grow();
    return this.size++;
  }

  private grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
