// What --summary prints.
import { type Correction, describeCorrection, filesOf, groupFindings, type Place } from '../../linter/groups';
import { append } from '../../text/append';
import { counted } from '../../text/counted';
import { toJson } from '../../text/printable';
import type { Result } from './check-input';

interface Counts {
  readonly findings: number;
  /** Those that --fix mends. */
  readonly certain: number;
  readonly files: number;
}

function countsOf(places: readonly Place<Result>[]): Counts {
  const certain = places.filter(({ finding }) => finding.certain).length;
  return { findings: places.length, certain, files: filesOf({ places }).length };
}

function count(results: readonly Result[]): {
  rules: (Counts & { rule: string })[];
  corrections: (Counts & Correction)[];
} {
  const groups = groupFindings(results);
  const byRule = new Map<string, Place<Result>[]>();
  for (const { correction, places } of groups) for (const place of places) append(byRule, correction.rule, place);
  return {
    rules: Array.from(byRule, ([rule, places]) => ({ rule, ...countsOf(places) })).sort(
      (a, b) => b.findings - a.findings,
    ),
    corrections: groups.map(({ correction, places }) => ({ ...correction, ...countsOf(places) })),
  };
}

const COLUMNS = ['findings', 'certain', 'files'] as const;
const MAX_CORRECTIONS = 30;

/** The text stands last, since terminals cannot measure Bangla. */
function table<Row extends Counts>(heading: string, rows: readonly Row[], nameOf: (row: Row) => string): string {
  const line = (row: Row): string =>
    [...COLUMNS.map(column => String(row[column]).padStart(column.length)), nameOf(row)].join('  ');
  return [[...COLUMNS, heading].join('  '), ...rows.map(line)].join('\n');
}

export function renderCounts(results: readonly Result[]): string {
  const { rules, corrections } = count(results);
  if (rules.length === 0) return '';
  const rest = corrections.length - MAX_CORRECTIONS;
  return [
    table('rule', rules, ({ rule }) => rule),
    table('correction', corrections.slice(0, MAX_CORRECTIONS), row => `${describeCorrection(row)}  [${row.rule}]`) +
      (rest > 0 ? `\n… and ${counted(rest, 'more correction')}, which --format json lists.` : ''),
    '',
  ].join('\n\n');
}

export function renderCountsAsJson(results: readonly Result[]): string {
  return `${toJson(count(results))}\n`;
}
