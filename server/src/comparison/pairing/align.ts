// Blocks of a document have no keys. They are matched in order, by their kind, their length and what no translation changes.
import type { Steps } from '../../text/steps';

/** All that aligning knows of a block. */
export interface Outline {
  readonly kind: string;
  /** Roughly, so that few keystrokes change it. */
  readonly length: number;
  /** Its links, code and numbers. */
  readonly marks: readonly string[];
  /** Its words in Latin letters. */
  readonly words: ReadonlySet<string>;
}

/** So many blocks of the source stand for so many of the translation. */
export interface Step {
  readonly sources: number;
  readonly targets: number;
}

/** Translators also join and split paragraphs. */
const STEPS: readonly Step[] = [
  { sources: 1, targets: 1 },
  { sources: 1, targets: 0 },
  { sources: 0, targets: 1 },
  { sources: 2, targets: 1 },
  { sources: 1, targets: 2 },
];
const COST = { gap: 2, join: 2.2, otherKind: 1.5, length: 2.5, otherMarks: 1 };
const GAIN = { marks: 3, words: 2 };
/** Keeps the lengths of short blocks, which say little, from counting for much. */
const LENGTH_FLOOR = 30;
/** How many blocks the two may drift apart, beyond the difference in their number. */
const DRIFT = 60;

const familyOf = (kind: string): string => (/^(?:paragraph|item|html)$/.test(kind) ? 'text' : kind.split(' ')[0]);

/** From 0 to 1: how much of what the translation kept in Latin letters is in the source. */
function sharedWords(source: Outline, { words }: Outline): number {
  let shared = 0;
  for (const word of words) if (source.words.has(word)) shared++;
  return shared / (words.size + 1);
}

const sharedMarks = (source: Outline, target: Outline): number =>
  target.marks.reduce((sum, mark) => sum + Number(source.marks.includes(mark)), 0);

/** Whether something in the two shows that they belong together. */
export const areLinked = (source: Outline, target: Outline): boolean =>
  sharedMarks(source, target) > 0 || sharedWords(source, target) >= 0.6;

function costOf(source: Outline, target: Outline): number {
  if (source.kind !== target.kind && familyOf(source.kind) !== familyOf(target.kind)) return Infinity;
  const marks = source.marks.length + target.marks.length;
  const alike = marks === 0 ? 0 : Math.min(1, (2 * sharedMarks(source, target)) / marks);
  return (
    (source.kind === target.kind ? 0 : COST.otherKind) +
    COST.length * Math.abs(Math.log((target.length + LENGTH_FLOOR) / (source.length + LENGTH_FLOOR))) +
    (marks > 0 && alike === 0 ? COST.otherMarks : -GAIN.marks * alike) -
    GAIN.words * sharedWords(source, target)
  );
}

/** For each paragraph that follows another, the two as one. */
function joined(outlines: readonly Outline[]): (Outline | undefined)[] {
  return outlines.map((second, at) => {
    const first = outlines[at - 1];
    if (first?.kind !== 'paragraph' || second.kind !== 'paragraph') return undefined;
    const words = new Set([...first.words, ...second.words]);
    return { kind: 'paragraph', length: first.length + second.length, marks: [...first.marks, ...second.marks], words };
  });
}

/** The cheapest steps through both documents, by dynamic programming. */
export function* align(sources: readonly Outline[], targets: readonly Outline[]): Steps<Step[]> {
  const [joinedSources, joinedTargets] = [sources, targets].map(joined);
  const surplus = targets.length - sources.length;
  const firstIn = (row: number): number => Math.max(0, row + Math.min(0, surplus) - DRIFT);
  const lastIn = (row: number): number => Math.min(targets.length, row + Math.max(0, surplus) + DRIFT);
  const stepCost = (step: Step, row: number, column: number): number => {
    if (step.sources === 0 || step.targets === 0) return COST.gap;
    const source = (step.sources === 1 ? sources : joinedSources)[row - 1],
      target = (step.targets === 1 ? targets : joinedTargets)[column - 1];
    return source && target ? costOf(source, target) + (step.sources === step.targets ? 0 : COST.join) : Infinity;
  };

  const chosen: Uint8Array[] = [];
  /** Of this row and the two before it. */
  let totals: Float64Array[] = [];
  for (let row = 0; row <= sources.length; row++) {
    const first = firstIn(row),
      width = lastIn(row) - first + 1;
    totals = [new Float64Array(width).fill(Infinity), ...totals.slice(0, 2)];
    chosen.push(new Uint8Array(width));
    if (row === 0) totals[0][0] = 0;
    for (let at = 0; at < width; at++) {
      STEPS.forEach((step, index) => {
        const before = totals[step.sources]?.[first + at - step.targets - firstIn(row - step.sources)] ?? Infinity;
        const total = before === Infinity ? before : before + stepCost(step, row, first + at);
        if (total < totals[0][at]) [totals[0][at], chosen[row][at]] = [total, index];
      });
    }
    yield;
  }

  const steps: Step[] = [];
  for (let row = sources.length, column = targets.length; row + column > 0;) {
    const step = STEPS[chosen[row][column - firstIn(row)]];
    steps.push(step);
    [row, column] = [row - step.sources, column - step.targets];
  }
  return steps.reverse();
}
