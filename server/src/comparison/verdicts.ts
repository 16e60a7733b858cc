import type { LintOptions } from '../linter/options';
import { append } from '../text/append';
import { detached } from '../text/detached';
import type { Steps } from '../text/steps';
import { Judge, type Verdict } from './judge';
import type { Pair } from './pair';

interface Known {
  readonly text: string;
  readonly source: string;
  /** All else that a verdict depends on. */
  readonly details: string;
  readonly verdict: Verdict;
}

function detailsOf({ flags, context, plural, missingParts, isExtraPart, block }: Pair): string {
  const isPlain = context === undefined && !plural && !missingParts && !isExtraPart && !block;
  return isPlain ? flags.join() : JSON.stringify([flags, context, plural, missingParts, isExtraPart, block?.kind]);
}

/** So many known pairs take about as long as a new one. */
const STRIDE = 500;

/** The verdicts on the pairs of one document. After a keystroke, only one pair is new. */
export class Verdicts {
  private judge?: Judge;
  /** By the translation's text. */
  private known = new Map<string, Known[]>();
  /** In the order of the last pass, where most are found again with no look-up. */
  private last: readonly Known[] = [];

  /** Yields after each new pair. What an abandoned pass has judged stays known. */
  *on(pairs: readonly Pair[], options: LintOptions): Steps<Verdict[]> {
    if (this.judge?.options !== options) [this.judge, this.known, this.last] = [new Judge(options), new Map(), []];
    const { judge, known, last } = this;
    const used: Known[] = [];
    for (const pair of pairs) {
      const { source, value } = pair,
        details = detailsOf(pair);
      const isSame = (other?: Known): boolean =>
        other?.text === value.text && other.source === source && other.details === details;
      const inPlace = last[used.length];
      let entry = isSame(inPlace) ? inPlace : known.get(value.text)?.find(isSame);
      if (!entry) {
        entry = { text: detached(value.text), source: detached(source), details, verdict: judge.verdictOn(pair) };
        append(known, entry.text, entry);
        yield;
      }
      if (used.push(entry) % STRIDE === 0) yield;
    }
    this.last = used;
    if (known.size > 2 * pairs.length) {
      known.clear();
      for (const entry of new Set(used)) append(known, entry.text, entry);
    }
    return used.map(({ verdict }) => verdict);
  }
}
