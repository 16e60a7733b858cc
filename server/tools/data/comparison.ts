import { join } from 'node:path';
import * as v from 'valibot';
import { readRows } from './data-file';
import { compileClasses } from './word-classes';

const NUMBER_ROW = v.strictTuple(
  [v.pipe(v.string(), v.digits('The first column holds a number')), v.string('The second column is missing')],
  'There are too many columns',
);

const WORDS = v.string('A column is missing');
const OPPOSITES_ROW = v.strictTuple([WORDS, WORDS, WORDS, WORDS], 'There are too many columns');

interface Compiled extends Record<'classes' | 'numbers', Record<string, string>> {
  readonly opposites: readonly (readonly string[])[];
}

/** The words that a translation is compared with its source by. Unlike other classes, these may be English. */
export function compileComparison(folder: string): Compiled {
  const shape = 'English words, their Bangla, the opposite English words and their Bangla';
  const opposites = readRows(join(folder, 'comparison', 'opposites.tsv'), OPPOSITES_ROW, shape);
  const rows = readRows(join(folder, 'comparison', 'number-words.tsv'), NUMBER_ROW, 'a number and its words');
  return {
    classes: compileClasses(join(folder, 'comparison'), /[A-Z[\],;|]/),
    numbers: Object.fromEntries(rows.map(({ row }) => row)),
    opposites: opposites.map(({ row }) => row),
  };
}
