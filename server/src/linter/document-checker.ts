import { LRUCache } from 'lru-cache';
import { type Format, ProseReader, readProse } from '../formats';
import type { Prose } from '../formats/prose';
import { memoiseByObject } from '../text/memo';
import { runToEnd, type Steps } from '../text/steps';
import { explain, type ExplainRequest, type Explanation } from './explain';
import type { Setup } from './rule-runner';
import type { Report } from './finding';
import { fixAll, type Fixed, type Selection } from './fix-all';
import { withoutIgnored } from './ignored';
import { type CheckedShare, ProseChecker, type Share } from './prose-checker';
import type { Models } from './models';
import type { LintOptions } from './options';
import { uncertainInQuotations } from './quotations';
import { withoutSuppressed } from './suppression';

/** Each holds a cache, so only those of the latest options are kept. */
const MAX_PROSE_CHECKERS = 4;

/** Options hold the word lists, so this takes longer than checking a short file. */
const keyOf = memoiseByObject((options: LintOptions) => JSON.stringify({ ...options, ignoredFindings: undefined }));

/** The way from a document's text to its findings, for the command line, the language server and the API alike. Keep one per set of models. */
export class DocumentChecker {
  private readonly proseCheckers = new LRUCache<string, ProseChecker>({ max: MAX_PROSE_CHECKERS });

  constructor(
    private readonly models: Models,
    private readonly setup?: Setup,
  ) {}

  /** The findings of a text, less those that its comments or the project's list of ignored findings hide. */
  check(text: string, format: Format, options: LintOptions, reader = new ProseReader(format)): Report {
    return runToEnd(this.checkInSteps(text, reader, options));
  }

  /** `check` for a caller that pauses between steps, and may give up. Keep one reader for each document that changes. */
  *checkInSteps(text: string, reader: ProseReader, options: LintOptions): Steps<Report> {
    const prose = yield* reader.read(text, options);
    const report = yield* this.proseCheckerFor(options).checkInSteps(prose, text, reader);
    return this.withoutHidden(report, text, prose, options);
  }

  /** `check` for one of several threads. */
  checkShare(text: string, format: Format, options: LintOptions, share: Share): CheckedShare {
    const prose = readProse(text, format, options);
    const { counts, report } = this.proseCheckerFor(options).checkShare(prose, text, share);
    return { counts, report: others => this.withoutHidden(report(others), text, prose, options) };
  }

  /** Applies every certain fix, and those that they uncover. The document's own reader spares the first check. */
  fixAll(
    text: string,
    format: Format,
    options: LintOptions,
    reader = new ProseReader(format),
    only?: Selection,
  ): Fixed {
    return fixAll(text, current => this.check(current, format, options, reader), only);
  }

  explain(request: ExplainRequest): Explanation[] {
    return explain(this.models, request);
  }

  private proseCheckerFor(options: LintOptions): ProseChecker {
    const key = keyOf(options);
    const checker = this.proseCheckers.get(key) ?? new ProseChecker(this.models, options, this.setup);
    this.proseCheckers.set(key, checker);
    return checker;
  }

  private withoutHidden(report: Report, text: string, { comments }: Prose, options: LintOptions): Report {
    // A footnote is a block of its own, but may lie in the middle of another.
    const findings = withoutSuppressed(
      uncertainInQuotations(
        report.findings.toSorted((a, b) => a.start - b.start),
        text,
      ),
      text,
      comments,
    );
    return { ...report, findings: withoutIgnored(findings, text, options, this.models.bundled.words) };
  }
}
