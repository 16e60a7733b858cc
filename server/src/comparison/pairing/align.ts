// Blocks of a document have no keys. They are matched in order, by their kind, their length and what no translation changes.
import { spliceBetween } from '../../formats/entries/splice';
import type { Steps } from '../../text/steps';

/** All that aligning knows of a block. */
export interface Outline {
  readonly kind: string;
  /** Only blocks of one family may stand for each other. */
  readonly family: string;
  /** Roughly, so that few keystrokes change it. */
  readonly length: number;
  /** Its links, code and numbers. */
  readonly marks: readonly string[];
  /** Its words in Latin letters. */
  readonly words: ReadonlySet<string>;
  /** The same for two outlines that are the same. */
  readonly print: string;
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
  if (source.family !== target.family) return Infinity;
  const marks = source.marks.length + target.marks.length;
  const alike = marks === 0 ? 0 : Math.min(1, (2 * sharedMarks(source, target)) / marks);
  return (
    (source.kind === target.kind ? 0 : COST.otherKind) +
    COST.length * Math.abs(Math.log((target.length + LENGTH_FLOOR) / (source.length + LENGTH_FLOOR))) +
    (marks > 0 && alike === 0 ? COST.otherMarks : -GAIN.marks * alike) -
    GAIN.words * sharedWords(source, target)
  );
}

/** The block that ends here, or if `count` is 2 it and the one before as one, if both are paragraphs. */
function joiner(outlines: readonly Outline[]): (end: number, count: number) => Outline | undefined {
  const joined = new Array<Outline | undefined>(outlines.length + 1);
  return (end, count) => {
    const second = outlines[end - 1];
    if (count === 1) return second;
    const first = outlines[end - 2];
    if (first.kind !== 'paragraph' || second.kind !== 'paragraph') return undefined;
    return (joined[end] ??= {
      ...first,
      length: first.length + second.length,
      marks: [...first.marks, ...second.marks],
      words: new Set([...first.words, ...second.words]),
    });
  };
}

/** The cheapest ways to have passed so many blocks of the source, for each number of the translation's from `first` on. */
interface Row {
  readonly first: number;
  /** Less the row's lowest, which is `rise` above that of the row before. So an edit changes only the rows near it. */
  readonly totals: Float64Array;
  readonly rise: number;
  /** The last step of each, in `STEPS`. */
  readonly chosen: Uint8Array;
}

/** Costs are whole multiples of its inverse, so that sums are exact. */
const PRECISION = 2 ** 20;

/** Gives the row that follows these. */
function rowMaker(sources: readonly Outline[], targets: readonly Outline[]): (rows: readonly Row[]) => Row {
  const [sourceAt, targetAt] = [sources, targets].map(joiner);
  const surplus = targets.length - sources.length;
  const stepCost = (step: Step, row: number, column: number): number => {
    if (step.sources === 0 || step.targets === 0) return COST.gap;
    const source = sourceAt(row, step.sources),
      target = source && targetAt(column, step.targets);
    if (!target) return Infinity;
    const cost = costOf(source, target) + (step.sources === step.targets ? 0 : COST.join);
    return Math.round(cost * PRECISION) / PRECISION;
  };
  return rows => {
    const row = rows.length,
      first = Math.max(0, row + Math.min(0, surplus) - DRIFT);
    const width = Math.min(targets.length, row + Math.max(0, surplus) + DRIFT) - first + 1;
    const [totals, chosen] = [new Float64Array(width).fill(Infinity), new Uint8Array(width)];
    if (row === 0) totals[0] = 0;
    const origins = [{ first, totals }, rows[row - 1], rows[row - 2]],
      levels = [0, 0, -(rows[row - 1]?.rise ?? 0)];
    for (let at = 0; at < width; at++) {
      for (let index = 0; index < STEPS.length; index++) {
        const step = STEPS[index],
          origin = origins[step.sources];
        const before = origin?.totals[first + at - step.targets - origin.first] ?? Infinity;
        const total = before === Infinity ? before : before + levels[step.sources] + stepCost(step, row, first + at);
        if (total < totals[at]) [totals[at], chosen[at]] = [total, index];
      }
    }
    const rise = totals.reduce((lowest, total) => Math.min(lowest, total));
    return { first, totals: totals.map(total => total - rise), rise, chosen };
  };
}

const areSame = (a: Row, b: Row): boolean => a.rise === b.rise && a.totals.every((total, at) => total === b.totals[at]);

/** Finds the cheapest steps through two documents by dynamic programming, again and again as the translation changes. */
export class Aligner {
  private last?: {
    readonly sources: readonly Outline[];
    readonly prints: readonly string[];
    readonly rows: readonly Row[];
  };

  *align(sources: readonly Outline[], targets: readonly Outline[]): Steps<Step[]> {
    const prints = targets.map(({ print }) => print);
    const { last } = this;
    const hasSameShape =
      last?.prints.length === prints.length &&
      last.sources.length === sources.length &&
      last.sources.every((outline, at) => outline === sources[at]);
    const [known, changed] = hasSameShape ? [last.rows, spliceBetween(last.prints, prints)] : [];

    const rows: Row[] = [],
      nextRow = rowMaker(sources, targets);
    for (let asBefore = 2; rows.length <= sources.length;) {
      const old = known?.[rows.length];
      // A row looks back two rows and two blocks.
      const isClear =
        old && changed && (old.first + old.totals.length <= changed.start || old.first - 2 >= changed.newEnd);
      if (isClear && asBefore >= 2) {
        rows.push(old);
        continue;
      }
      const row = nextRow(rows);
      rows.push(row);
      asBefore = old && areSame(old, row) ? asBefore + 1 : 0;
      yield;
    }
    this.last = { sources, prints, rows };

    const steps: Step[] = [];
    for (let row = sources.length, column = targets.length; row + column > 0;) {
      const step = STEPS[rows[row].chosen[column - rows[row].first]];
      steps.push(step);
      [row, column] = [row - step.sources, column - step.targets];
    }
    return steps.reverse();
  }
}
