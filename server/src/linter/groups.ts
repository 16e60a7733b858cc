// Like findings, grouped once for `review`, `check --summary` and the editor.
import { RULES } from '../rules';
import { append } from '../text/append';
import { printable } from '../text/printable';
import { overlaps, type Fix } from '../text/span';
import type { Finding } from './finding';

/** What a fix does, wherever it stands. Findings with the same correction are alike. */
export interface Correction {
  readonly rule: string;
  readonly before: string;
  /** Missing if the finding has no fix. */
  readonly after?: string;
}

export interface Findings {
  readonly text: string;
  readonly findings: readonly Finding[];
}

export interface Place<File> {
  readonly file: File;
  readonly finding: Finding;
}

export interface Group<File> {
  readonly correction: Correction;
  /** In the order of the files, and within each of its text. */
  readonly places: readonly Place<File>[];
}

/** Files differ in where they wrap, and in how they encode a letter. */
export const comparable = (text: string): string => text.replace(/\s+/g, ' ').normalize();

export function correctionOf(text: string, finding: Finding, fix = finding.fixes.at(0)): Correction {
  const { rule } = finding;
  if (!fix) return { rule, before: comparable(text.slice(finding.start, finding.end)) };
  const [start, end] = [Math.min(finding.start, fix.start), Math.max(finding.end, fix.end)];
  return {
    rule,
    before: comparable(text.slice(start, end)),
    after: comparable(text.slice(start, fix.start) + fix.text + text.slice(fix.end, end)),
  };
}

export const keyOf = ({ rule, before, after }: Correction): string => JSON.stringify([rule, before, after]);

/** By their best fix, the largest group first. */
export function groupFindings<File extends Findings>(files: readonly File[]): Group<File>[] {
  const byKey = new Map<string, Place<File>[]>();
  for (const file of files)
    for (const finding of file.findings) append(byKey, keyOf(correctionOf(file.text, finding)), { file, finding });
  return Array.from(byKey.values(), places => ({
    correction: correctionOf(places[0].file.text, places[0].finding),
    places,
  })).sort((a, b) => b.places.length - a.places.length);
}

/** The findings that belong to the group of this correction. */
export function findingsLike(correction: Correction, { text, findings }: Findings): Finding[] {
  const key = keyOf(correction);
  return findings.filter(finding => finding.rule === correction.rule && keyOf(correctionOf(text, finding)) === key);
}

/** The fixes of these findings that make this correction, best or not, ready to be applied together. */
export function fixesMaking(correction: Correction, { text, findings }: Findings): Fix[] {
  const key = keyOf(correction),
    fixes: Fix[] = [];
  for (const finding of findings.filter(({ rule }) => rule === correction.rule)) {
    const fix = finding.fixes.find(fix => keyOf(correctionOf(text, finding, fix)) === key);
    const last = fixes.at(-1);
    if (fix && !(last && (overlaps(last, fix) || fix.start <= last.start))) fixes.push(fix);
  }
  return fixes;
}

export const filesOf = <File>({ places }: Pick<Group<File>, 'places'>): File[] => [
  ...new Set(places.map(({ file }) => file)),
];

export function findingsByFile<File>(places: readonly Place<File>[]): Map<File, Finding[]> {
  const byFile = new Map<File, Finding[]>();
  for (const { file, finding } of places) append(byFile, file, finding);
  return byFile;
}

const ONE_WORD = /^[\p{Script=Bengali}\u200c\u200d]+$/u;

/** The word whose entry in a word list would settle such findings, if there is one. */
export function listableWord(rule: string, underlined: string): string | undefined {
  const isListable = ONE_WORD.test(underlined) && RULES.some(({ id, lexical }) => id === rule && lexical);
  return isListable ? underlined : undefined;
}

const MAX_SHOWN = 60;

function shown(text: string): string {
  const short = text.length > MAX_SHOWN ? text.slice(0, MAX_SHOWN).replace(/ \S*$/, '') + '…' : text;
  return printable(short).replace(/^ | $/g, '␣') || '∅';
}

/** One printable line, the same in every language: পরিক্ষা → পরীক্ষা. */
export function describeCorrection({ before, after }: Correction): string {
  return after === undefined ? shown(before) : `${shown(before)} → ${shown(after)}`;
}
