import { GrowingArray } from '../growing-array';

export class ArpaError extends Error {
  constructor(line: number, problem: string) {
    super(`line ${line}: ${problem}`);
  }
}

/** The n-grams of one order as a file lists them. It grows with what is read, never with what a header claims. */
export class NgramList {
  /** `order` word ids for each n-gram. */
  readonly words = new GrowingArray();
  readonly lines = new GrowingArray();
  /** Pairs of natural logarithms: the probability and the backoff weight. */
  values = new Float32Array(1024);

  constructor(readonly order: number) {}

  get size(): number {
    return this.lines.length;
  }

  add(ids: ArrayLike<number>, probability: number, backoff: number, line: number): void {
    const at = 2 * this.size;
    if (at === this.values.length) {
      const larger = new Float32Array(2 * at);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[at] = probability;
    this.values[at + 1] = backoff;
    for (let i = 0; i < this.order; i++) this.words.push(ids[i]);
    this.lines.push(line);
  }
}
