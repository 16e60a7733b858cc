import { tally } from '../../src/training/counts';
import { type Pool, wordsIn } from '../../src/translation/candidates';
import { CONFIDENCE_UNIT, signsOf } from '../../src/translation/confidence';
import { countShared } from '../counts';
import { LEARNED_NOTICE } from './notice';

/** Set on the development parts. */
const SETTINGS = { rounds: 400, shrinkage: 15, measureShrinkage: 0.3, leastUses: 3 };

/** What spoke for a draft, and how close it came to a translator's. */
export interface Outcome {
  readonly signs: ReadonlyMap<string, number>;
  readonly closeness: number;
}

/** The runs of three letters, without the vowel signs and marks that spellings differ in. */
function runsOf(text: string): string[] {
  const letters = ` ${wordsIn(text.normalize('NFC').replace(/[িীুূোঁ়্]/g, '')).join(' ')} `;
  return Array.from({ length: letters.length - 2 }, (_, at) => letters.slice(at, at + 3));
}

/** An F-score over letters. Unlike one over words it forgives করলো for করল, and half forgives another ending. */
export function closenessOf(draft: string, references: readonly string[]): number {
  const runs = runsOf(draft);
  return Math.max(
    ...references.map(runsOf).map(wanted => (2 * countShared(runs, wanted)) / (runs.length + wanted.length || 1)),
  );
}

export const outcomeOf = (pool: Pool, references: readonly string[]): Outcome => ({
  signs: signsOf(pool),
  closeness: closenessOf(pool.candidates[0].text, references),
});

/** Ridge regression, one weight at a time. The result is the text of a confidence file. */
export function learnConfidence(outcomes: readonly Outcome[]): string {
  const uses = tally(outcomes.flatMap(({ signs }) => [...signs.keys()]));
  const columns = [...uses.keys()]
    .filter(sign => (uses.get(sign) ?? 0) >= SETTINGS.leastUses)
    .sort()
    .map(sign => ({
      sign,
      weight: 0,
      cells: outcomes.flatMap(({ signs }, row) => (signs.has(sign) ? { row, value: signs.get(sign) ?? 0 } : [])),
    }));
  const errors = outcomes.map(({ closeness }) => closeness);
  for (let round = 0; round < SETTINGS.rounds; round++) {
    for (const column of columns) {
      const shrinkage = column.sign.startsWith('*') ? SETTINGS.measureShrinkage : SETTINGS.shrinkage;
      let slope = -shrinkage * column.weight,
        curve = shrinkage;
      for (const { row, value } of column.cells) {
        slope += value * errors[row];
        curve += value * value;
      }
      column.weight += slope / curve;
      for (const { row, value } of column.cells) errors[row] -= (value * slope) / curve;
    }
  }
  const lines = columns.map(({ sign, weight }) => `${sign}\t${Math.round(weight * CONFIDENCE_UNIT)}\n`);
  return LEARNED_NOTICE + lines.filter(line => !line.endsWith('\t0\n')).join('');
}
