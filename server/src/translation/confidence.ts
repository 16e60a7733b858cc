import { type Candidate, fitnessOf, type Pool } from './candidates';
import { originsOf } from './chart';
import type { Signs } from './linear-model';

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

/** What speaks for or against the best draft of a pool. */
export function signsOf({ candidates }: Pool): Signs {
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
