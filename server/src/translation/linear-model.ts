import { readLines } from './notation';

/** The file holds thousandths. */
export const LINEAR_UNIT = 1000;

/** What is known of a case, by name. The names of those that every case has start with `*`. */
export type Signs = ReadonlyMap<string, number>;

/** A weighted sum of signs. A line has a sign, a tab and its weight. */
export class LinearModel {
  private readonly weights = new Map<string, number>();

  constructor(text: string) {
    readLines(text, line => {
      const [sign, weight] = line.split('\t');
      if (Number.isNaN(Number(weight))) throw new Error('expected a sign, a tab and its weight');
      this.weights.set(sign, Number(weight) / LINEAR_UNIT);
    });
  }

  of(signs: Signs): number {
    let total = 0;
    for (const [sign, value] of signs) total += value * (this.weights.get(sign) ?? 0);
    return total;
  }
}
