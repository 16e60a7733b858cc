import type { Block, Prose } from '../formats/prose';
import { mayBeSeveralWords } from '../formats/siblings';
import { bijoy } from '../rules/bijoy';
import { lazy } from '../text/memo';
import { encodeLetters, type LetterEncoding, letterEncodingOf } from '../text/normalise';
import { clusterEnd } from '../text/script';
import { runToEnd, type Steps } from '../text/steps';
import { BijoyFindings } from './bijoy-findings';
import { RuleRunner, type Candidate, type Setup } from './rule-runner';
import type { Finding, Report } from './finding';
import type { Models } from './models';
import type { LintOptions } from './options';
import { DocumentState, type TagCounts } from './document-state';
import { ProjectTerms } from './project-terms';

const MAX_FIXES = 3;
const BLOCKS_PER_STEP = 32;

/** Neighbouring blocks share their rare words, each of which costs a search in every thread that meets it. */
const BLOCKS_PER_RUN = 64;
const LEAST_RUNS_EACH = 16;

/** Every so many runs of a document's blocks, for one of the threads that check it together. */
export interface Share {
  readonly index: number;
  readonly of: number;
}

export interface CheckedShare {
  readonly counts: TagCounts;
  /** The share's findings, given the counts of all other shares. */
  report(others: readonly TagCounts[]): Report;
}

/** Field by field, since spreading takes several times as long, and a keystroke moves every finding after it. */
function movedBy(finding: Finding, by: number): Finding {
  const { start, end, rule, severity, message, confidence, certain, verdict, pattern } = finding;
  const fixes = finding.fixes.map(fix => ({ start: fix.start + by, end: fix.end + by, text: fix.text }));
  return {
    start: start + by,
    end: end + by,
    rule,
    severity,
    message,
    confidence,
    fixes,
    certain,
    verdict,
    pattern,
  } satisfies Record<keyof Finding, unknown>;
}

/** Turns prose into findings. It caches by document and by sentence, so keep one for each set of models and options. */
export class ProseChecker {
  private readonly runner: RuleRunner;
  private readonly terms: ProjectTerms;
  private readonly bijoy?: BijoyFindings;
  private readonly states = new WeakMap<object, DocumentState>();
  private readonly placed = new WeakMap<Candidate, { origin: Block; encoding: LetterEncoding; finding: Finding }>();

  constructor(
    models: Models,
    private readonly options: LintOptions,
    setup: Setup = {},
  ) {
    this.runner = new RuleRunner(models, options, setup);
    this.terms = new ProjectTerms(models, options.words);
    if (setup.rules?.includes(bijoy) ?? true) this.bijoy = new BijoyFindings(models, options);
  }

  /** `text` is the file that `prose` was read from. */
  check(prose: Prose, text: string): Report {
    return runToEnd(this.checkInSteps(prose, text));
  }

  /** Yields after each block, and each sentence that was not in the cache. Work that is abandoned stays cached. `key` stands for a document that changes. */
  *checkInSteps(prose: Prose, text: string, key: object = prose): Steps<Report> {
    const state = this.states.get(key) ?? new DocumentState(this.runner, this.options.register, this.terms);
    this.states.set(key, state);
    yield* state.follow(prose.blocks);
    const { version } = state;
    for (const steps = this.reportOn(state, prose.blocks, text); state.version === version; yield) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    // Another check of this document has come between. This time none can.
    yield* state.follow(prose.blocks);
    return runToEnd(this.reportOn(state, prose.blocks, text));
  }

  checkShare(prose: Prose, text: string, { index, of }: Share): CheckedShare {
    const run = Math.min(BLOCKS_PER_RUN, Math.ceil(prose.blocks.length / (LEAST_RUNS_EACH * of)));
    const blocks = prose.blocks.filter((_, place) => Math.floor(place / run) % of === index);
    const state = new DocumentState(this.runner, this.options.register, this.terms);
    runToEnd(state.follow(blocks));
    return { counts: state.counts, report: others => runToEnd(this.reportOn(state.including(others), blocks, text)) };
  }

  private *reportOn(state: DocumentState, blocks: readonly Block[], text: string): Steps<Report> {
    const encoding = lazy(() => letterEncodingOf(text));
    const findings: Finding[] = [];
    const isWord = (written: string): boolean => this.runner.isWord(written);
    for (let index = 0; index < blocks.length; index++) {
      if (index % BLOCKS_PER_STEP === BLOCKS_PER_STEP - 1) yield;
      const block = blocks[index];
      for (const candidate of state.shownIn(index)) {
        const finding = this.findingIn(block, candidate, encoding());
        const hasMarkup = finding.end - finding.start > candidate.proposal.end - candidate.proposal.start;
        if (!(hasMarkup && candidate.rule.lexical && mayBeSeveralWords(text.slice(finding.start, finding.end), isWord)))
          findings.push(finding);
      }
    }
    return {
      findings: this.bijoy?.addTo(findings, blocks, text) ?? findings,
      register: state.register,
      words: state.words,
    };
  }

  /** After a keystroke nearly all findings have only moved, and fitting their fixes to the markup again would take longest. */
  private findingIn(block: Block, candidate: Candidate, encoding: LetterEncoding): Finding {
    const { block: origin, by } = block.moved ?? { block, by: 0 };
    let known = this.placed.get(candidate);
    if (
      known?.origin !== origin ||
      known.encoding.precomposedNukta !== encoding.precomposedNukta ||
      known.encoding.splitVowels !== encoding.splitVowels
    ) {
      known = { origin, encoding, finding: this.toFinding(candidate, origin, encoding) };
      this.placed.set(candidate, known);
    }
    return by === 0 ? known.finding : movedBy(known.finding, by);
  }

  private toFinding({ rule, proposal, offset, certain }: Candidate, block: Block, encoding: LetterEncoding): Finding {
    const severity = this.options.rules[rule.id];
    const edits = proposal.fixes.slice(0, MAX_FIXES).map(fix => {
      const [start, end] = [offset + fix.start, offset + fix.end];
      return block.edit({
        start,
        end,
        text: encodeLetters(fix.text, letterEncodingOf(block.text.slice(start, end), encoding)),
      });
    });
    const { start, end } = block.locate({
      start: offset + proposal.start,
      end: clusterEnd(block.text, offset + proposal.end),
    });
    return {
      start,
      end,
      rule: rule.id,
      severity: severity === undefined || severity === 'off' ? rule.severity : severity,
      message: proposal.message[this.options.language],
      confidence: proposal.confidence,
      fixes: edits.filter(edit => edit !== undefined),
      certain:
        certain === true &&
        edits[0] !== undefined &&
        block.isRunningText({ start: offset + proposal.fixes[0].start, end: offset + proposal.fixes[0].end }),
      verdict: proposal.verdict,
      pattern: proposal.pattern,
    };
  }
}
