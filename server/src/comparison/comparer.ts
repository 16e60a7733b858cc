import type { Finding } from '../linter/finding';
import type { LintOptions } from '../linter/options';
import { type LetterEncoding, letterEncodingOf } from '../text/normalise';
import type { Steps } from '../text/steps';
import { Comparison } from './comparison';
import { findingOf, moved } from './findings';
import type { Pair, Problem } from './pair';
import type { PairReader } from './pairing';
import { checkAddress, type Habit, habitOf } from './rules/address';
import { checkConsistency, type Elsewhere, type Wording } from './rules/inconsistent';
import { checkReuse } from './rules/reused';
import { type Judged, Verdicts } from './verdicts';

export interface Against {
  /** The source's text, unless the translation holds it. */
  readonly source?: string;
  readonly options: LintOptions;
  readonly elsewhere?: Elsewhere;
  /** Also judge blocks that may not belong together, for a user who asked to compare the two. */
  readonly isThorough?: boolean;
}

/** What the findings of every pair depend on. */
interface Circumstances extends Habit, LetterEncoding, Pick<Against, 'elsewhere' | 'isThorough'> {
  readonly verdicts: Verdicts;
}

const NONE: readonly Finding[] = [];

/** Weblate's flags for turning a check off. */
const isWaived = ({ flags }: Pair, { check }: Problem): boolean =>
  flags.includes('ignore-all-checks') || flags.includes(`ignore-${check}`);

function findingsOf(judged: Judged, circumstances: Circumstances): readonly Finding[] {
  const { pair, verdict } = judged,
    { verdicts, elsewhere, isThorough } = circumstances;
  const own: readonly Wording[] = verdicts.bySubject.textsBeside(judged);
  const alike = verdict.subject !== undefined && elsewhere ? own.concat(elsewhere(verdict.subject)) : own;
  const sources = verdicts.byWording.textsBeside(judged);
  const all = [
    ...verdict.problems,
    ...checkAddress(verdict.commands, circumstances),
    ...checkConsistency(pair.value.text, alike),
    ...checkReuse(pair.value.text, pair.source, sources, verdicts.options.sensitivity === 'high'),
  ];
  if (all.length === 0) return NONE;
  const isSure = isThorough || !pair.block?.isDoubtful;
  return all
    .filter(problem => !isWaived(pair, problem) && (isSure || problem.rule === 'untranslated'))
    .flatMap(problem => findingOf(problem, pair.value, verdicts.options, circumstances));
}

/** Checks one translation against its source, again and again as either changes. */
export class Comparer {
  private verdicts?: Verdicts;
  private last?: Circumstances;

  constructor(private readonly reader: PairReader) {}

  *compare(text: string, { source, options, elsewhere, isThorough }: Against): Steps<Comparison> {
    const paired = yield* this.reader.read(text, source);
    if (this.verdicts?.options !== options) this.verdicts = new Verdicts(options);
    const { verdicts } = this;
    yield* verdicts.follow(paired.pairing.byEntry);

    const now = {
      ...habitOf(verdicts.commands, options.you),
      ...letterEncodingOf(text),
      verdicts,
      elsewhere,
      isThorough,
    };
    const isAsBefore = (Object.keys(now) as (keyof Circumstances)[]).every(name => now[name] === this.last?.[name]);
    this.last = now;
    const findings: Finding[] = [],
      { all } = verdicts;
    for (let at = 0; at < all.length; at++) {
      const judged = all[at];
      if (!judged) continue;
      if (!isAsBefore || !judged.findings) judged.findings = findingsOf(judged, now);
      if (judged.findings === NONE) continue;
      for (const finding of judged.findings) findings.push(moved(finding, paired.translation.offsets[at]));
    }
    return new Comparison(text, paired, findings);
  }
}
