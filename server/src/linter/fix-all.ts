import type { Fix, Span } from '../text/span';
import { runToEnd, type Steps } from '../text/steps';
import type { Finding, Report } from './finding';

export interface Fixed {
  readonly text: string;
  /** The changes as edits to the original text: in order, never overlapping. */
  readonly edits: readonly Fix[];
  /** The findings that remain in the fixed text. */
  readonly report: Report;
}

/** Picks among the findings of a text. */
export type Selection = (text: string, findings: readonly Finding[]) => readonly Finding[];

const MAX_PASSES = 20;

/** Takes fixes that are in order and do not overlap. */
export function applyFixes(text: string, fixes: readonly Fix[]): string {
  let result = '',
    at = 0;
  for (const fix of fixes) {
    result += text.slice(at, fix.start) + fix.text;
    at = fix.end;
  }
  return result + text.slice(at);
}

/** Of two fixes that touch, the second waits for the next pass, where it may no longer be needed. */
export function firstPassOf(findings: readonly Finding[]): Fix[] {
  const fixes: Fix[] = [];
  for (const {
    certain,
    fixes: [fix],
  } of findings) {
    if (certain && fix && fix.start > (fixes.at(-1)?.end ?? -1)) fixes.push(fix);
  }
  return fixes;
}

/** A changed stretch of the current text, and how much longer each step has made it. */
interface Change extends Span {
  readonly grownBefore: number;
  readonly grownNow: number;
}

/** The edits that do what `earlier` and then `later` do, whose result is `text`. */
function compose(earlier: readonly Fix[], later: readonly Fix[], text: string): Fix[] {
  const growth = (fix: Fix): number => fix.text.length - (fix.end - fix.start);
  let shift = 0;
  const changes: Change[] = earlier.map(fix => {
    const start = fix.start + shift;
    shift += growth(fix);
    return { start, end: start + fix.text.length, grownBefore: growth(fix), grownNow: 0 };
  });
  for (const fix of later) changes.push({ start: fix.start, end: fix.end, grownBefore: 0, grownNow: growth(fix) });
  changes.sort((a, b) => a.start - b.start);

  const edits: Fix[] = [];
  for (let index = 0, before = 0, now = 0; index < changes.length;) {
    const { start } = changes[index];
    const from = { original: start - before, result: start + now };
    let end = start;
    for (; index < changes.length && changes[index].start <= end; index++) {
      end = Math.max(end, changes[index].end);
      before += changes[index].grownBefore;
      now += changes[index].grownNow;
    }
    edits.push({ start: from.original, end: end - before, text: text.slice(from.result, end + now) });
  }
  return edits;
}

/** Fixes until nothing certain is left, so that fixing twice equals fixing once. Fixes that never settle are not applied at all. */
export function* fixAllInSteps(
  original: string,
  report: Report,
  check: (text: string) => Steps<Report>,
  select: Selection = (_, findings) => findings,
): Steps<Fixed> {
  const untouched: Fixed = { text: original, edits: [], report };
  let fixed = untouched;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const fixes = firstPassOf(select(fixed.text, fixed.report.findings));
    if (fixes.length === 0) return fixed;
    const text = applyFixes(fixed.text, fixes);
    yield;
    const edits = compose(fixed.edits, fixes, text);
    yield;
    fixed = { text, edits, report: yield* check(text) };
    yield;
  }
  return untouched;
}

export function fixAll(original: string, check: (text: string) => Report, select?: Selection): Fixed {
  function* inOneStep(text: string): Steps<Report> {
    yield;
    return check(text);
  }
  return runToEnd(fixAllInSteps(original, check(original), inOneStep, select));
}
