import type { Label } from '../../formats/entries/label';
import type { Entry } from '../../formats/prose';
import { hasBangla } from '../../text/script';
import type { Steps } from '../../text/steps';
import type { Pair, Pairing } from '../pair';
import { withLatinDigits } from '../words';
import { align, areLinked, type Outline, type Step } from './align';
import { NO_FLAGS } from './in-use';

/** A label lasts as long as its section is unchanged. `print` tells whether two outlines are the same. */
const outlines = new WeakMap<Label, Outline & { readonly print: string }>();

const roughly = (length: number): number => Math.round(1.1 ** Math.round(Math.log(length + 1) / Math.log(1.1)));

function outlineOf({ label, value: { text } }: Entry): Outline & { readonly print: string } {
  let outline = outlines.get(label);
  if (!outline) {
    const literals = (label.literals ?? []).map(literal => literal.text);
    const prose = literals.reduce((rest, literal) => rest.replace(literal, ' '), text);
    const marks = [...new Set([...literals, ...(withLatinDigits(prose).match(/\d+/g) ?? [])])];
    const words = new Set(prose.toLowerCase().match(/[a-z]{2,}/g));
    const length = roughly(prose.normalize().length);
    outline = { kind: label.key, length, marks, words, print: [label.key, length, marks, ...words].join('\n') };
    outlines.set(label, outline);
  }
  return outline;
}

interface Match {
  readonly sources: readonly Entry[];
  readonly targets: readonly Entry[];
}

const isOneToOne = ({ sources, targets }: Match): boolean => sources.length === 1 && targets.length === 1;

/** Between two blocks that surely belong together, a block more or less puts all the others in doubt. */
function doubtful(matches: readonly Match[]): Set<Match> {
  const found = new Set<Match>();
  let run: Match[] = [];
  const endRun = (): void => {
    if (!run.every(isOneToOne)) for (const match of run) found.add(match);
    run = [];
  };
  for (const match of matches) {
    const [source, target] = [match.sources[0], match.targets[0]];
    const isSure =
      isOneToOne(match) && (source.label.key.startsWith('heading') || areLinked(outlineOf(source), outlineOf(target)));
    if (isSure) endRun();
    else run.push(match);
  }
  endRun();
  return found;
}

function unpaired(matches: readonly Match[]): ReturnType<Pairing['unpaired']> {
  let after: Entry | undefined;
  const missing = matches.flatMap(({ sources, targets }) => {
    after = targets.at(-1) ?? after;
    return targets.length === 0 ? { entry: sources[0], after } : [];
  });
  return { missing, extra: matches.flatMap(({ sources, targets }) => (sources.length === 0 ? targets : [])) };
}

/** Pairs the blocks of one document, again and again as it changes. */
export class BlockPairer {
  private last?: { readonly prints: readonly string[]; readonly count: number; readonly steps: readonly Step[] };

  *pair(allTargets: readonly Entry[], allSources: readonly Entry[]): Steps<Pairing> {
    const [sources, targets] = [allSources, allTargets].map(entries => entries.filter(({ value }) => value.text));
    let [source, target] = [0, 0];
    const matches = (yield* this.stepsThrough(sources, targets)).map(step => ({
      sources: sources.slice(source, (source += step.sources)),
      targets: targets.slice(target, (target += step.targets)),
    }));
    const inDoubt = doubtful(matches);
    const pairs = matches.filter(isOneToOne).flatMap((match): Pair[] => {
      const [[original], [{ label, value }]] = [match.sources, match.targets];
      if (hasBangla(original.value.text) && original.value.text === value.text) return [];
      const block = {
        kind: label.key,
        literals: label.literals ?? [],
        sourceLiterals: original.label.literals ?? [],
        isDoubtful: inDoubt.has(match),
      };
      return [{ value, source: original.value.text, flags: NO_FLAGS, block }];
    });
    return { pairs, unpaired: () => unpaired(matches) };
  }

  private *stepsThrough(sources: readonly Entry[], targets: readonly Entry[]): Steps<readonly Step[]> {
    const prints = [...sources, ...targets].map(entry => outlineOf(entry).print);
    const { last } = this;
    if (last?.count === sources.length && last.prints.length === prints.length)
      if (last.prints.every((print, at) => print === prints[at])) return last.steps;
    const steps = yield* align(sources.map(outlineOf), targets.map(outlineOf));
    this.last = { prints, count: sources.length, steps };
    return steps;
  }
}
