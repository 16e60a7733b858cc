import { excerpt } from '../formats/block-views';
import type { LintOptions } from '../linter/options';
import { detached } from '../text/detached';
import { hasBangla } from '../text/script';
import { sidesOf } from './message';
import { type Pair, type Problem, wholeOf } from './pair';
import { type Command, commandsIn } from './rules/address';
import { checkCodeBlock } from './rules/code-block';
import { checkEndMark } from './rules/end-mark';
import { Glossary } from './rules/glossary';
import { subjectOf } from './rules/inconsistent';
import { checkLiterals } from './rules/literal';
import { checkNegation } from './rules/negation';
import { checkNumbers } from './rules/number';
import { checkPlaceholders } from './rules/placeholder';
import { checkSpacing } from './rules/spacing';
import { checkUntranslated } from './rules/untranslated';

/** What can be said of a pair without looking at any other. */
export interface Verdict {
  readonly problems: readonly Problem[];
  readonly commands: readonly Command[];
  /** See `subjectOf`. */
  readonly subject?: string;
}

/** Messages that are longer than any that people write are compared no further, since some rules take quadratic time. */
const MAX_LENGTH = 20_000;
const NOTHING: Verdict = { problems: [], commands: [] };

/** Runs the rules on pairs, under one set of options. */
export class Judge {
  private readonly glossary: Glossary;

  constructor(readonly options: LintOptions) {
    this.glossary = new Glossary(options.glossary);
  }

  verdictOn(given: Pair): Verdict {
    // A verdict is kept, and must not keep the file's text alive.
    const text = detached(given.value.text);
    const pair = { ...given, source: detached(given.source), value: excerpt(text, wholeOf(text), 'fragment') };
    if (pair.block?.kind === 'code') return { ...NOTHING, problems: checkCodeBlock(pair) };
    if (!text.trim() || Math.max(text.length, pair.source.length) > MAX_LENGTH) return NOTHING;

    const sides = sidesOf(pair);
    const faults = checkPlaceholders(sides);
    if (pair.isExtraPart || sides.source.error || sides.target.error) return { ...NOTHING, problems: faults };
    // A damaged placeholder reads as numbers and marks.
    const whenSound = faults.length > 0 ? [] : [checkNumbers, checkLiterals, checkEndMark];
    if (!hasBangla(text)) {
      const untranslated = checkUntranslated(sides, this.options);
      const rules =
        untranslated.length > 0 ? [checkSpacing] : [checkSpacing, ...whenSound.filter(rule => rule === checkLiterals)];
      return { ...NOTHING, problems: [...faults, ...untranslated, ...rules.flatMap(rule => rule(sides))] };
    }
    const others = [...whenSound, checkSpacing, checkNegation].flatMap(rule => rule(sides));
    return {
      problems: [...faults, ...others, ...this.glossary.check(sides)],
      commands: commandsIn(sides),
      subject: subjectOf(pair),
    };
  }
}
