import type { LintOptions } from '../linter/options';
import { append } from '../text/append';
import { letterEncodingOf } from '../text/normalise';
import type { Steps } from '../text/steps';
import { Comparison } from './comparison';
import { findingOf } from './findings';
import type { Pair, Problem } from './pair';
import type { PairReader } from './pairing';
import { checkAddress, habitOf } from './rules/address';
import { checkConsistency, type Wording } from './rules/inconsistent';
import { Verdicts } from './verdicts';

export interface Against {
  /** The source's text, unless the translation holds it. */
  readonly source?: string;
  readonly options: LintOptions;
  /** How the project's other files translate a subject. */
  readonly elsewhere?: (subject: string) => readonly Wording[];
  /** Also judge blocks that may not belong together, for a user who asked to compare the two. */
  readonly isThorough?: boolean;
}

const NONE: readonly Wording[] = [];

/** Weblate's flags for turning a check off. */
const isWaived = ({ flags }: Pair, { check }: Problem): boolean =>
  flags.includes('ignore-all-checks') || flags.includes(`ignore-${check}`);

/** Checks one translation against its source, again and again as either changes. */
export class Comparer {
  private readonly verdicts = new Verdicts();

  constructor(private readonly reader: PairReader) {}

  *compare(text: string, { source, options, elsewhere, isThorough }: Against): Steps<Comparison> {
    const paired = yield* this.reader.read(text, source);
    const { pairs } = paired;
    yield;
    const verdicts = yield* this.verdicts.on(pairs, options);

    const wordings = new Map<string, Wording[]>();
    verdicts.forEach(({ subject }, at) => {
      if (subject !== undefined) append(wordings, subject, pairs[at].value);
    });
    yield;

    const habit = habitOf(
        verdicts.flatMap(({ commands }) => commands),
        options.you,
      ),
      encoding = letterEncodingOf(text);
    const findings = verdicts.flatMap(({ problems, commands, subject }, at) => {
      const pair = pairs[at];
      const alike =
        subject === undefined ? NONE : (wordings.get(subject) as Wording[]).concat(elsewhere?.(subject) ?? NONE);
      if (problems.length + commands.length === 0 && alike.length < 2) return [];
      const all = [...problems, ...checkAddress(commands, habit), ...checkConsistency(pair.value.text, alike)];
      const isSure = isThorough || !pair.block?.isDoubtful;
      return all
        .filter(problem => !isWaived(pair, problem) && (isSure || problem.rule === 'untranslated'))
        .flatMap(problem => findingOf(problem, pair.value, options, encoding));
    });
    return new Comparison(text, paired, findings);
  }
}
