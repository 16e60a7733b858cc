import { tally } from '../../src/training/counts';
import { LINEAR_UNIT, type Signs } from '../../src/translation/linear-model';
import { LEARNED_NOTICE } from './notice';

export interface Observation {
  readonly signs: Signs;
  readonly value: number;
}

export interface Restraint {
  /** How hard a weight is drawn towards 0. */
  readonly shrinkage: number;
  /** A sign that fewer observations have gets no weight. */
  readonly leastUses: number;
}

const ROUNDS = 400;
/** For a sign that every observation has. */
const MEASURE_SHRINKAGE = 0.3;

/** Ridge regression, one weight at a time. The result is the text of a linear model. */
export function regress(observations: readonly Observation[], restraint: Restraint): string {
  const uses = tally(observations.flatMap(({ signs }) => [...signs.keys()]));
  const columns = [...uses.keys()]
    .filter(sign => (uses.get(sign) ?? 0) >= restraint.leastUses)
    .sort()
    .map(sign => ({
      sign,
      weight: 0,
      cells: observations.flatMap(({ signs }, row) => (signs.has(sign) ? { row, value: signs.get(sign) ?? 0 } : [])),
    }));
  const errors = observations.map(({ value }) => value);
  for (let round = 0; round < ROUNDS; round++) {
    for (const column of columns) {
      const shrinkage = column.sign.startsWith('*') ? MEASURE_SHRINKAGE : restraint.shrinkage;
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
  const lines = columns.map(({ sign, weight }) => `${sign}\t${Math.round(weight * LINEAR_UNIT)}\n`);
  return LEARNED_NOTICE + lines.filter(line => !line.endsWith('\t0\n')).join('');
}
