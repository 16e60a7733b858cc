import { readFileSync } from 'node:fs';
import { Comparer, PairReader } from '../../src/comparison';
import type { EntryFormat } from '../../src/formats/entries/formats';
import type { Finding } from '../../src/linter/finding';
import { DEFAULT_OPTIONS, type LintOptions } from '../../src/linter/options';
import { positionsIn } from '../../src/text/positions';
import { runToEnd } from '../../src/text/steps';

export interface Row {
  readonly english: string;
  readonly bangla: string;
  readonly product: string;
}

export function readRows(paths: readonly string[]): Row[] {
  return paths
    .flatMap(path => readFileSync(path, 'utf8').split('\n'))
    .map(line => line.split('\t'))
    .flatMap(([english, bangla, product]) => (bangla ? { english, bangla, product } : []));
}

export async function findingsIn(
  format: EntryFormat,
  text: string,
  source?: string,
  options: LintOptions = DEFAULT_OPTIONS,
): Promise<readonly Finding[]> {
  const comparer = new Comparer(await PairReader.for(format));
  return runToEnd(comparer.compare(text, { source, options })).findings;
}

/** The findings of each row, when all are checked as one JSON catalogue. It says nothing of their notation. */
export async function checkRows(rows: readonly Row[], options?: LintOptions): Promise<Finding[][]> {
  const [text, source] = (['bangla', 'english'] as const).map(side =>
    JSON.stringify(Object.fromEntries(rows.map((row, index) => [`k${index}`, row[side]])), undefined, 1),
  );
  const positionOf = positionsIn(text);
  const byRow = rows.map((): Finding[] => []);
  for (const finding of await findingsIn('json', text, source, options))
    byRow[positionOf(finding.start).line - 2].push(finding);
  return byRow;
}
