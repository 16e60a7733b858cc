import type { Words } from '../lexicon/word';
import type { DocumentChecker } from '../linter/document-checker';
import type { Finding, Report } from '../linter/finding';
import { withoutIgnored } from '../linter/ignored';
import type { LintOptions } from '../linter/options';
import { withoutSuppressed } from '../linter/suppression';
import { letterEncodingOf } from '../text/normalise';
import type { Fix, Span } from '../text/span';
import { excerpt } from '../formats/block-views';
import { editsOf, inOrder } from './findings';
import { sidesOf } from './message';
import { placeOf, wholeOf } from './pair';
import type { Paired } from './pairing/paired';
import { checkPlaceholders } from './rules/placeholder';

/** These rewrite the very letters that a rule of prose may object to as well. */
const REPLACES_PROSE = ['placeholder', 'changed-end-mark'];

interface Drafter {
  readonly translate: (english: string) => readonly string[];
  readonly checker: DocumentChecker;
  readonly options: LintOptions;
}

/** One state of a translation, set beside its source. */
export class Comparison {
  constructor(
    private readonly text: string,
    readonly paired: Paired,
    /** Before comments and the project's list have hidden any. */
    readonly findings: readonly Finding[],
  ) {}

  /** The findings that neither a comment nor the project's list hides. */
  shown(options: LintOptions, words: Words, more: readonly Finding[] = []): readonly Finding[] {
    const findings = withoutSuppressed(
      inOrder([...this.findings, ...more]),
      this.text,
      this.paired.translation.comments,
    );
    return withoutIgnored(findings, this.text, options, words);
  }

  /** The report on the same text's prose, with these findings too. */
  addTo(report: Report, options: LintOptions, words: Words): Report {
    const own = this.shown(options, words);
    const endsByStart = new Map<number, number>();
    for (const { rule, fixes } of own)
      if (fixes.length > 0 && REPLACES_PROSE.includes(rule)) endsByStart.set(fixes[0].start, fixes[0].end);
    const others = report.findings.filter(({ start, end }) => endsByStart.get(start) !== end);
    return { ...report, findings: inOrder([...own, ...others]) };
  }

  /** The source of the translation that stands at this offset, and where that translation lies. */
  sourceAt(offset: number): (Span & { readonly source: string }) | undefined {
    const pair = this.paired.pairAt({ start: offset, end: offset });
    return pair && !pair.isExtraPart && !pair.block?.isDoubtful ? { ...placeOf(pair), source: pair.source } : undefined;
  }

  /** Fixes for a string left in English: those of its drafts that keep its placeholders. */
  draftsFor(finding: Finding, { translate, checker, options }: Drafter): Fix[] {
    const pair = this.paired.pairAt(finding);
    if (!pair) return [];
    const keepsPlaceholders = (draft: string): boolean => {
      const value = excerpt(draft, wholeOf(draft), 'fragment');
      return checkPlaceholders(sidesOf({ ...pair, value, missingParts: undefined })).length === 0;
    };
    const { value } = pair;
    const fixes = translate(value.text)
      // A draft may repeat a translation of the project's, with its typos.
      .map(draft => checker.fixAll(draft, 'plaintext', options).text)
      .filter(keepsPlaceholders)
      .map(text => ({ ...wholeOf(value.text), text }));
    return editsOf(value, fixes, letterEncodingOf(this.text));
  }
}
