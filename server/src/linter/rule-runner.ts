import { LRUCache } from 'lru-cache';
import type { Block, BlockKind } from '../formats/prose';
import { withDeclaredRules, withPatterns } from '../patterns/pattern-rules';
import { RULES } from '../rules';
import type { Proposal, Reporter, Rule, Sentence } from '../rule-kit/rule';
import { detached } from '../text/detached';
import { normaliseWord } from '../text/normalise';

import { splitSentences, tokenise } from '../text/sentences';
import type { Span } from '../text/span';
import type { Steps } from '../text/steps';
import { ASSAMESE_TAG, languageOf } from './assamese';
import { CurrentSentence } from './current-sentence';
import type { Models } from './models';
import { isNotation } from './notation';
import { CUTOFFS, type LintOptions } from './options';
import { isSafeUnseen } from './unseen-fix';

export interface Candidate {
  readonly rule: Rule;
  readonly proposal: Proposal;
  /** Where the proposal's offsets count from, in its block. */
  readonly offset: number;
  /** As far as the text shows, its first fix may be applied unseen. */
  readonly certain?: boolean;
}

/** What the rules made of a block or a sentence, before anything is known of its document. */
export interface Outcome {
  /** What it depends on besides its text: a block's kind, and for a sentence also the quotations left open. */
  readonly context: string;
  candidates: Candidate[];
  readonly tags: string[];
  words: number;
}

export interface Setup {
  /** With this, a rule that throws is reported once and only loses its own findings. */
  readonly onRuleError?: (rule: string, error: unknown) => void;
  readonly rules?: readonly Rule[];
  /** How much text the cache holds. */
  readonly cachedCharacters?: number;
}

/** Rules are objects of many shapes, which are slow to ask. */
interface Check<Unit> {
  readonly rule: Rule;
  readonly run: (unit: Unit, reporter: Reporter) => void;
}

/** Room for a paragraph of 100,000 words. Every keystroke adds a sentence, so more would only let a session grow. */
const CACHED_CHARACTERS = 900_000;
const ENTRY_OVERHEAD = 16;

/** What a block's outcome depends on besides its text. */
export const contextOf = ({ kind, isValue, followsHyphen }: Block): string =>
  isValue ? `${kind} value` : followsHyphen ? `${kind} item` : kind;

/** Runs the rules on blocks and their sentences, and remembers the sentences' outcomes by text. */
export class RuleRunner {
  private readonly sentences: LRUCache<string, Outcome>;
  private readonly sentence: CurrentSentence;
  private readonly onSentences: readonly Check<Sentence>[];
  private readonly onBlocks: readonly Check<Parameters<NonNullable<Rule['checkBlock']>>[0]>[];
  private readonly failed = new Set<Rule>();

  constructor(
    models: Models,
    private readonly options: LintOptions,
    private readonly setup: Setup,
  ) {
    this.sentences = new LRUCache({
      maxSize: setup.cachedCharacters ?? CACHED_CHARACTERS,
      sizeCalculation: (_, text) => text.length + ENTRY_OVERHEAD,
    });
    this.sentence = new CurrentSentence(models, options);
    const { teamRules } = options;
    const rules = withPatterns(setup.rules ?? withDeclaredRules(RULES, teamRules), teamRules);
    this.onSentences = rules.flatMap(rule => (rule.check ? { rule, run: rule.check } : []));
    this.onBlocks = rules.flatMap(rule => (rule.checkBlock ? { rule, run: rule.checkBlock } : []));
  }

  /** Yields after each sentence that had to be checked. */
  *check(read: Block): Steps<Outcome> {
    const { kind, text, isValue, followsHyphen } = read;
    const outcome: Outcome = { context: contextOf(read), candidates: [], tags: [], words: 0 };
    const language = languageOf(text, word => this.sentence.facts(word));
    if (language === 'assamese') outcome.tags.push(ASSAMESE_TAG);
    else {
      for (const { start, end, openQuotes } of splitSentences(text)) {
        let sentence = this.sentences.get(text.slice(start, end));
        if (sentence?.context !== kind + openQuotes) {
          sentence = this.checkSentence(detached(text.slice(start, end)), kind, openQuotes);
          yield;
        }
        for (const { rule, proposal } of sentence.candidates)
          outcome.candidates.push({ rule, proposal, offset: start });
        outcome.tags.push(...sentence.tags);
        outcome.words += sentence.words;
      }
    }
    // Proposals keep slices of it.
    const block = { kind, isValue, followsHyphen, text: detached(text) };
    if (outcome.words > 0) this.runRules(this.onBlocks, block, outcome);
    outcome.candidates = outcome.candidates.flatMap(candidate => this.screen(candidate, block));
    if (language === 'doubtful') outcome.candidates = outcome.candidates.map(unlessAmongAssamese);
    return outcome;
  }

  isWord(written: string): boolean {
    return this.sentence.isWord(normaliseWord(written));
  }

  /** Drops a finding about marks that are no punctuation, and settles whether a fix is certain. */
  private screen(candidate: Candidate, block: Pick<Block, 'text' | 'isValue'>): Candidate[] {
    const { rule, proposal, offset } = candidate;
    const inBlock = ({ start, end }: Span): Span => ({ start: offset + start, end: offset + end });
    if (rule.aboutMarks && isNotation(block, inBlock(proposal))) return [];
    if (!proposal.certain) return [candidate];
    const [fix] = proposal.fixes;
    return [
      { ...candidate, certain: isSafeUnseen(block, { ...fix, ...inBlock(fix) }, key => this.sentence.isWord(key)) },
    ];
  }

  private checkSentence(text: string, kind: BlockKind, openQuotes: string): Outcome {
    const tokens = tokenise(text, openQuotes);
    const outcome: Outcome = { context: kind + openQuotes, candidates: [], tags: [], words: 0 };
    for (const token of tokens) if (token.kind === 'word') outcome.words++;
    if (outcome.words > 0) {
      this.sentence.read(text, tokens, kind);
      this.runRules(this.onSentences, this.sentence, outcome);
    }
    this.sentences.set(text, outcome);
    return outcome;
  }

  private runRules<Unit extends Pick<Block, 'text'>>(
    checks: readonly Check<Unit>[],
    unit: Unit,
    outcome: Outcome,
  ): void {
    const { onRuleError } = this.setup;
    let rule: Rule;
    const reporter: Reporter = {
      propose: proposal => {
        if (this.isWanted(rule, proposal, unit.text)) outcome.candidates.push({ rule, proposal, offset: 0 });
      },
      tally: tag => outcome.tags.push(tag),
    };
    for (const check of checks) {
      rule = check.rule;
      try {
        check.run(unit, reporter);
      } catch (error) {
        if (!onRuleError) throw error;
        if (!this.failed.has(rule)) onRuleError(rule.id, error);
        this.failed.add(rule);
      }
    }
  }

  private isWanted(rule: Rule, { start, end, confidence, cutoff }: Proposal, text: string): boolean {
    if (this.options.rules[rule.id] === 'off' || confidence < (cutoff ?? CUTOFFS[this.options.sensitivity]))
      return false;
    return !rule.lexical || !this.sentence.isAccepted(normaliseWord(text.slice(start, end)));
  }
}

function unlessAmongAssamese({ rule, proposal, offset }: Candidate): Candidate {
  const holds: Proposal['holds'] = document =>
    document.count(ASSAMESE_TAG) === 0 && (proposal.holds?.(document) ?? true);
  return { rule, offset, proposal: { ...proposal, holds } };
}
