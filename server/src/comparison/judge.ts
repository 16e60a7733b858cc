import type { LintOptions } from '../linter/options';
import { hasBangla } from '../text/script';
import { sidesOf } from './message';
import type { Pair, Problem } from './pair';
import { checkAccessKey } from './rules/access-key';
import { type Command, commandsIn } from './rules/address';
import { checkCodeBlock } from './rules/code-block';
import { checkEmphasis } from './rules/emphasis';
import { checkEndMark } from './rules/end-mark';
import { Glossary } from './rules/glossary';
import { subjectOf } from './rules/inconsistent';
import { checkLimits } from './rules/limit';
import { checkLiterals } from './rules/literal';
import { checkReferences } from './rules/markdown-link';
import { checkNegation } from './rules/negation';
import { checkNumbers } from './rules/number';
import { checkPlaceholders } from './rules/placeholder';
import { wordingOf } from './rules/reused';
import { checkSpacing } from './rules/spacing';
import { checkUntranslated } from './rules/untranslated';

/** What can be said of a pair without looking at any other. */
export interface Verdict {
  readonly problems: readonly Problem[];
  readonly commands: readonly Command[];
  /** See `subjectOf`. */
  readonly subject?: string;
  /** See `wordingOf`. */
  readonly wording?: string;
}

/** Beyond these a string is data and no message, and some rules would take quadratic time over it. */
const MAX_LENGTH = 10_000,
  MAX_MARKUP = 300;
const NOTHING: Verdict = { problems: [], commands: [] };

/** Runs the rules on pairs, under one set of options. */
export class Judge {
  private readonly glossary: Glossary;

  constructor(readonly options: LintOptions) {
    this.glossary = new Glossary(options.glossary);
  }

  verdictOn(pair: Pair): Verdict {
    const { text } = pair.value;
    if (pair.block?.kind === 'code') return { ...NOTHING, problems: checkCodeBlock(pair) };
    if (!text.trim() || Math.max(text.length, pair.source.length) > MAX_LENGTH) return NOTHING;

    const sides = sidesOf(pair);
    const markup = [sides.many, sides.target].map(
      side => side.placeholders.length + side.tags.length + side.literals.length,
    );
    if (Math.max(...markup) > MAX_MARKUP) return NOTHING;
    const faults = checkPlaceholders(sides);
    if (pair.isExtraPart || sides.source.error || sides.target.error) return { ...NOTHING, problems: faults };
    const problems = [...faults, ...checkSpacing(sides), ...checkLimits(sides)];
    // A damaged placeholder reads as numbers and marks.
    const isSound = faults.length === 0;
    if (isSound) problems.push(...checkLiterals(sides), ...checkReferences(sides));
    if (!hasBangla(text)) return { ...NOTHING, problems: [...problems, ...checkUntranslated(sides, this.options)] };

    if (isSound)
      problems.push(...checkNumbers(sides), ...checkEndMark(sides), ...checkEmphasis(sides), ...checkAccessKey(sides));
    const isThorough = this.options.sensitivity === 'high';
    // Running text is translated too freely for a changed negation to be likely a fault.
    if (!pair.block || isThorough) problems.push(...checkNegation(sides, isThorough));
    problems.push(...this.glossary.check(sides));
    return { problems, commands: commandsIn(sides), subject: subjectOf(pair), wording: wordingOf(sides) };
  }
}
