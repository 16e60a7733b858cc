import type { DetectorName } from '../../ranking/ranker';
import type { Token } from '../../text/sentences';
import { overlaps, type Span } from '../../text/span';
import type { BoostingOptions } from './boosting';
import type { Sample } from './samples';

/** How one detector is taught. */
export interface Lesson {
  /** Whether a mark is this detector's error at this token (true), near enough to leave in doubt (undefined), or neither. */
  readonly matches: (mark: Span, sample: Sample, at: number) => boolean | undefined;
  /** How much a site counts, by where its sample came from. A missing origin is not used. */
  readonly weights: Readonly<Partial<Record<Sample['origin'], number>>>;
  readonly injectionsPerSentence: number;
  /** The share of the tokens of edited text that may pass the gate. */
  readonly studiedShare: number;
  readonly boosting: BoostingOptions;
  /** At low, normal and high sensitivity: alarms allowed per 1,000 words of edited text… */
  readonly alarms: readonly number[];
  /** …and the least share of the last findings admitted that people had marked. */
  readonly precision: readonly number[];
}

const touches = (mark: Span, { start, end }: Span): boolean => mark.start <= end && mark.end >= start;
const isEmpty = ({ start, end }: Span): boolean => start === end;

function wordsIn(mark: Span, tokens: readonly Token[]): number {
  return tokens.filter(token => token.kind === 'word' && overlaps(token, mark)).length;
}

function matchesGap(mark: Span, { tokens }: Sample, at: number): boolean | undefined {
  if (isEmpty(mark)) return mark.start >= tokens[at].end && mark.start <= (tokens[at + 1]?.start ?? Infinity);
  return touches(mark, tokens[at]) ? undefined : false;
}

export const LESSONS: Readonly<Record<DetectorName, Lesson>> = {
  spelling: {
    matches: (mark, { tokens }, at) => overlaps(mark, tokens[at]) && (wordsIn(mark, tokens) === 1 || undefined),
    weights: { real: 1, injected: 0.04, edited: 0.25, sadhu: 0.05 },
    injectionsPerSentence: 0.6,
    studiedShare: 0.1,
    boosting: { trees: 300, depth: 6, rate: 0.06 },
    alarms: [0.6, 2, 5],
    precision: [0.75, 0.5, 0.35],
  },
  joining: {
    matches: (mark, { tokens }, at) => {
      const [first, second] = [overlaps(mark, tokens[at]), at + 1 < tokens.length && overlaps(mark, tokens[at + 1])];
      return first && second ? wordsIn(mark, tokens) <= 3 || undefined : first || second || touches(mark, tokens[at]) ? undefined : false;
    },
    weights: { real: 1, injected: 0.03, edited: 0.15 },
    injectionsPerSentence: 0.3,
    studiedShare: 0.02,
    boosting: { trees: 200, depth: 5, rate: 0.06 },
    alarms: [0.3, 1, 2.5],
    precision: [0.75, 0.5, 0.35],
  },
  comma: {
    matches: matchesGap,
    weights: { real: 1, injected: 0.05, edited: 0.1 },
    injectionsPerSentence: 1,
    studiedShare: 0.03,
    boosting: { trees: 200, depth: 5, rate: 0.06 },
    alarms: [0.05, 0.25, 1.5],
    precision: [0.75, 0.5, 0.3],
  },
  endMark: {
    matches: matchesGap,
    weights: { real: 1, injected: 0.05, edited: 0.3 },
    injectionsPerSentence: 0.1,
    studiedShare: 1,
    boosting: { trees: 100, depth: 4, rate: 0.06 },
    alarms: [0.05, 0.2, 0.6],
    precision: [0.8, 0.55, 0.35],
  },
  wording: {
    matches: (mark, { tokens, origin }, at) => {
      const first = tokens.findIndex(token => token.end > mark.start);
      if (origin === 'injected' && at === first) return true;
      return at >= first - 2 && (at < 2 || tokens[at - 2].start < Math.max(mark.end, mark.start + 1)) ? undefined : false;
    },
    weights: { real: 3, injected: 0.3, edited: 1, sadhu: 1, classic: 1, informal: 0.3 },
    injectionsPerSentence: 1.5,
    studiedShare: 0.08,
    boosting: { trees: 300, depth: 7, rate: 0.1 },
    alarms: [0.3, 1.2, 3.5],
    precision: [0, 0, 0],
  },
};

/** Whether a site is an error, or undefined if the sample does not settle that. */
export function labelOf({ matches }: Lesson, sample: Sample, at: number): boolean | undefined {
  if (sample.covered.some(span => overlaps(span, sample.tokens[at]))) return undefined;
  const verdicts = sample.marks.map(mark => matches(mark, sample, at));
  if (verdicts.includes(true)) return true;
  // The rest of an injected sample repeats its correct original.
  return sample.origin === 'injected' || verdicts.includes(undefined) ? undefined : false;
}
