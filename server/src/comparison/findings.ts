import type { Block } from '../formats/prose';
import type { Finding } from '../linter/finding';
import type { LintOptions } from '../linter/options';
import { SOURCE_RULES } from '../rules/against-source';
import { encodeLetters, type LetterEncoding, letterEncodingOf } from '../text/normalise';
import type { Fix } from '../text/span';
import type { Problem } from './pair';

const MAX_FIXES = 3;
/** These rules compare and do not estimate. */
const CONFIDENCE = 1;

/** The changes to the file that make these changes to a value, as far as its quoting allows. */
export function editsOf(value: Block, fixes: readonly Fix[], usual: LetterEncoding): Fix[] {
  const encoding = letterEncodingOf(value.text, usual);
  return fixes
    .flatMap(fix => value.edit({ ...fix, text: encodeLetters(fix.text.normalize(), encoding) }) ?? [])
    .slice(0, MAX_FIXES);
}

/** None if its rule is off. A program reads the text, so no fix is certain. */
export function findingOf(
  problem: Problem,
  value: Block,
  { rules, language }: LintOptions,
  encoding: LetterEncoding,
): Finding[] {
  const { rule, message, fixes = [] } = problem;
  const severity = rules[rule] ?? SOURCE_RULES[rule].severity;
  if (severity === 'off') return [];
  const { start, end } = value.locate(problem);
  const edits = editsOf(value, fixes, encoding);
  return [
    { start, end, rule, severity, message: message[language], confidence: CONFIDENCE, fixes: edits, certain: false },
  ];
}

export const moved = (finding: Finding, by: number): Finding => ({
  ...finding,
  start: finding.start + by,
  end: finding.end + by,
  fixes: finding.fixes.map(({ start, end, text }) => ({ start: start + by, end: end + by, text })),
});

export const inOrder = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted((a, b) => a.start - b.start || b.end - a.end);
