import { type Candidate, fitnessOf, type Pool } from './candidates';
import { originsOf } from './chart';
import { readLines } from './notation';

/** The file holds thousandths. */
export const CONFIDENCE_UNIT = 1000;
/** Scores further apart than this leave no doubt. */
const CLEAR_MARGIN = 3;

/** How much of the best draft the others have too, each weighed by its score. */
function agreementOf(candidates: readonly Candidate[]): number {
  const [best] = candidates;
  let shared = 0,
    total = 0;
  for (const { words, score } of candidates) {
    const odds = Math.exp((score - best.score) / 2);
    shared += (odds * best.words.filter(word => words.includes(word)).length) / (best.words.length || 1);
    total += odds;
  }
  return shared / total;
}

/** What speaks for or against the best draft of a pool. The names of the measures start with `*`. */
export function signsOf({ candidates }: Pool): Map<string, number> {
  const [{ reading, fluency, score, words }] = candidates,
    tokens = reading.end;
  const rival = candidates.find(other => other.reading !== reading);
  const signs = new Map([
    ['*', 1],
    ['*fitness', fitnessOf(reading)],
    ['*length', Math.log(tokens) / 2],
    ['*rules', reading.size / tokens / 2],
    ['*fluency', fluency / (words.length + 1)],
    ['*margin', Math.min(1, (score - (rival?.score ?? -Infinity)) / CLEAR_MARGIN)],
    ['*agreement', 2 * agreementOf(candidates)],
  ]);
  for (const origin of originsOf(reading)) signs.set(origin, 1 / Math.sqrt(tokens));
  return signs;
}

/** How close a draft is likely to be to a translator's, as a linear model. A line has a sign, a tab and its weight. */
export class Confidence {
  private readonly weights = new Map<string, number>();

  constructor(text: string) {
    readLines(text, line => {
      const [sign, weight] = line.split('\t');
      if (Number.isNaN(Number(weight))) throw new Error('expected a sign, a tab and its weight');
      this.weights.set(sign, Number(weight) / CONFIDENCE_UNIT);
    });
  }

  of(pool: Pool): number {
    let total = 0;
    for (const [sign, value] of signsOf(pool)) total += value * (this.weights.get(sign) ?? 0);
    return total;
  }
}
