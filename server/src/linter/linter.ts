import type { Block, BlockKind, Prose } from '../formats/prose';
import { lazy } from '../text/memo';
import { RULES } from '../rules';
import type { DocumentFacts, Rule } from '../rules/rule';
import { encodeLetters, type LetterEncoding, letterEncodingOf } from '../text/normalise';
import { BlockChecker, type Candidate, type Outcome, type RuleErrorHandler } from './block-checker';
import { commonEnds } from './common-ends';
import type { Finding, Report } from './finding';
import { mergeCandidates } from './merge';
import type { Models } from './models';
import type { LintOptions } from './options';
import { Tally } from './tally';

const MAX_FIXES = 3;

function rethrow(_rule: string, error: unknown): never {
  throw error;
}

/** Turns prose into findings. It caches by block and by sentence, so keep one for each set of models and options. */
export class Linter {
  private readonly checker: BlockChecker;
  private readonly tally = new Tally();
  /** Not the blocks themselves: each reading makes new ones, which are cheap to collect only if they die young. */
  private last = { texts: [] as string[], kinds: [] as BlockKind[], outcomes: [] as Outcome[] };

  /** With `onRuleError`, a rule that throws is reported once and only loses its own findings. */
  constructor(models: Models, private readonly options: LintOptions, onRuleError: RuleErrorHandler = rethrow, rules: readonly Rule[] = RULES) {
    this.checker = new BlockChecker(models, options, rules, onRuleError);
  }

  /** `text` is the file that `prose` was read from. */
  check(prose: Prose, text: string): Report {
    const steps = this.checkInSteps(prose, text);
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  /** Yields after each sentence that was not in the cache. Work that is abandoned stays cached. */
  *checkInSteps(prose: Prose, text: string): Generator<void, Report> {
    const outcomes = yield* this.outcomesOf(prose.blocks);

    const document = this.documentFacts(outcomes);
    const encoding = lazy(() => letterEncodingOf(text));
    const findings: Finding[] = [];
    outcomes.forEach(({ candidates }, index) => {
      if (candidates.length === 0) return;
      const holding = candidates.filter(({ proposal }) => proposal.holds?.(document) ?? true);
      for (const candidate of mergeCandidates(holding)) findings.push(this.toFinding(candidate, prose.blocks[index], encoding()));
    });
    return { findings, register: document.register, words: document.words };
  }

  /** After a keystroke, all blocks but one are where they were, which is quicker to see than to look them up. */
  private *outcomesOf(blocks: readonly Block[]): Generator<void, Outcome[]> {
    const { last } = this;
    const texts = blocks.map(({ text }) => text), kinds = blocks.map(({ kind }) => kind);
    const byText = commonEnds(last.texts, texts), byKind = commonEnds(last.kinds, kinds);
    const head = Math.min(byText.head, byKind.head), tail = Math.min(byText.tail, byKind.tail);
    const changed: Outcome[] = [];
    for (const block of blocks.slice(head, blocks.length - tail)) changed.push(this.checker.cached(block) ?? (yield* this.checker.check(block)));
    const outcomes = last.outcomes.slice(0, head).concat(changed, last.outcomes.slice(last.outcomes.length - tail));
    this.last = { texts, kinds, outcomes };
    return outcomes;
  }

  private documentFacts(outcomes: readonly Outcome[]): DocumentFacts {
    this.tally.update(outcomes);
    const { count } = this.tally;
    const majority = count('register:sadhu') > count('register:cholito') ? 'sadhu' : 'cholito';
    const words = outcomes.reduce((sum, outcome) => sum + outcome.words, 0);
    return { register: this.options.register === 'auto' ? majority : this.options.register, words, count };
  }

  private toFinding({ rule, proposal, offset }: Candidate, block: Block, encoding: LetterEncoding): Finding {
    const severity = this.options.rules[rule.id];
    const edits = proposal.fixes.slice(0, MAX_FIXES).map(fix => {
      const [start, end] = [offset + fix.start, offset + fix.end];
      return block.edit({ start, end, text: encodeLetters(fix.text, letterEncodingOf(block.text.slice(start, end), encoding)) });
    });
    const { start, end } = block.locate({ start: offset + proposal.start, end: offset + proposal.end });
    return {
      start,
      end,
      rule: rule.id,
      severity: severity === undefined || severity === 'off' ? rule.severity : severity,
      message: proposal.message[this.options.language],
      confidence: proposal.confidence,
      fixes: edits.filter(edit => edit !== undefined),
      certain: proposal.certain === true && edits[0] !== undefined,
      verdict: proposal.verdict,
    };
  }
}
