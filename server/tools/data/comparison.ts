import { join } from 'node:path';
import * as v from 'valibot';
import { readRows } from './data-file';
import { compileClasses } from './word-classes';

const NUMBER_ROW = v.strictTuple(
  [v.pipe(v.string(), v.digits('The first column holds a number')), v.string('The second column is missing')],
  'There are too many columns',
);

/** The words that a translation is compared with its source by. Unlike other classes, these may be English. */
export function compileComparison(folder: string): Record<'classes' | 'numbers', Record<string, string>> {
  const rows = readRows(join(folder, 'comparison', 'number-words.tsv'), NUMBER_ROW, 'a number and its words');
  return {
    classes: compileClasses(join(folder, 'comparison'), /[A-Z[\],;|]/),
    numbers: Object.fromEntries(rows.map(({ row }) => row)),
  };
}
