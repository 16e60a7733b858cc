import { spliceBetween, spliced } from '../formats/entries/splice';
import type { Finding } from '../linter/finding';
import type { LintOptions } from '../linter/options';
import type { Steps } from '../text/steps';
import { Judge, type Verdict } from './judge';
import type { Pair, Pairing } from './pair';
import { Peers } from './peers';
import type { Person } from './rules/address';

export interface Judged {
  readonly pair: Pair;
  readonly verdict: Verdict;
  /** What comes of the verdict among the other pairs. Dropped when one of its peers changes. */
  findings?: readonly Finding[];
}

/** All that a verdict depends on. */
const printOf = ({ value, source, flags, context, plural, missingParts, isExtraPart, block }: Pair): string =>
  JSON.stringify([
    value.text,
    source,
    flags,
    context,
    plural,
    missingParts,
    isExtraPart,
    block?.kind,
    block?.labels,
    block?.sourceLabels,
  ]);

/** The verdicts on the pairs of one translation, and what they add up to. A keystroke changes one. */
export class Verdicts {
  /** For each entry of the translation. */
  all: readonly (Judged | undefined)[] = [];
  readonly commands: Record<Person, number> = { familiar: 0, honorific: 0 };
  /** The translations of each source. */
  readonly bySubject = new Peers<Judged>(
    ({ verdict }) => verdict.subject,
    ({ pair }) => pair.value.text,
  );
  /** The sources of each translation. */
  readonly byWording = new Peers<Judged>(
    ({ verdict }) => verdict.wording,
    ({ pair }) => pair.source,
  );
  private readonly judge: Judge;
  private pairs: Pairing['byEntry'] = [];
  /** By `printOf`, until a pass ends: those that lie between two edits, and those that an abandoned pass got to. */
  private readonly spare = new Map<string, Verdict>();

  constructor(readonly options: LintOptions) {
    this.judge = new Judge(options);
  }

  /** Yields after each pair that has changed, and changes nothing until the end. */
  *follow(pairs: Pairing['byEntry']): Steps<void> {
    const { all, spare } = this;
    const splice = spliceBetween(this.pairs, pairs);
    const removed = all.slice(splice.start, splice.oldEnd).filter(judged => judged !== undefined);
    for (const { pair, verdict } of removed) {
      spare.set(printOf(pair), verdict);
      yield;
    }
    const added: (Judged | undefined)[] = [];
    for (const pair of pairs.slice(splice.start, splice.newEnd)) {
      added.push(pair && { pair, verdict: this.verdictOn(pair) });
      yield;
    }
    // Another pass may have ended in the meantime.
    if (all !== this.all) return yield* this.follow(pairs);

    spare.clear();
    [this.pairs, this.all] = [pairs, spliced(all, splice, added)];
    this.recount(
      removed,
      added.filter(judged => judged !== undefined),
    );
  }

  private verdictOn(pair: Pair): Verdict {
    const print = printOf(pair);
    const verdict = this.spare.get(print) ?? this.judge.verdictOn(pair);
    this.spare.set(print, verdict);
    return verdict;
  }

  private recount(removed: readonly Judged[], added: readonly Judged[]): void {
    for (const { verdict } of removed) for (const { person } of verdict.commands) this.commands[person]--;
    for (const { verdict } of added) for (const { person } of verdict.commands) this.commands[person]++;
    for (const peers of [this.bySubject, this.byWording])
      for (const peer of peers.replace(removed, added)) peer.findings = undefined;
  }
}
