import type { Label } from '../../formats/entries/label';
import type { Entry } from '../../formats/prose';
import { hasBangla } from '../../text/script';
import type { Steps } from '../../text/steps';
import { labelDefinedBy, labelsIn } from '../message/references';
import type { Pair, Pairing, Unpaired } from '../pair';
import { withLatinDigits } from '../words';
import { Aligner, areLinked, type Outline, type Step } from './align';
import { NO_FLAGS } from './in-use';

/** A label lasts as long as its section is unchanged. */
const outlines = new WeakMap<Label, Outline>();

const roughly = (length: number): number => Math.round(1.1 ** Math.round(Math.log(length + 1) / Math.log(1.1)));

const familyOf = (kind: string): string => (/^(?:paragraph|item|html)$/.test(kind) ? 'text' : kind.split(' ')[0]);

function outlineOf({ label, value: { text } }: Entry): Outline {
  let outline = outlines.get(label);
  if (!outline) {
    const literals = (label.literals ?? []).map(literal => literal.text);
    const prose = literals.reduce((rest, literal) => rest.replace(literal, ' '), text);
    const marks = [...new Set([...literals, ...(withLatinDigits(prose).match(/\d+/g) ?? [])])];
    const words = new Set(prose.toLowerCase().match(/[a-z]{2,}/g));
    const length = roughly(prose.normalize().length);
    outline = {
      kind: label.key,
      family: familyOf(label.key),
      length,
      marks,
      words,
      print: [label.key, length, marks, ...words].join('\n'),
    };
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

function unpaired(matches: readonly Match[]): Unpaired {
  let after: Entry | undefined;
  const missing = matches.flatMap(({ sources, targets }) => {
    after = targets.at(-1) ?? after;
    return targets.length === 0 ? { entry: sources[0], after } : [];
  });
  return { missing, extra: matches.flatMap(({ sources, targets }) => (sources.length === 0 ? targets : [])) };
}

const withText = (entries: readonly Entry[]): Entry[] => entries.filter(({ value }) => value.text);

function matchesOf(steps: readonly Step[], allTargets: readonly Entry[], allSources: readonly Entry[]): Match[] {
  const [sources, targets] = [allSources, allTargets].map(withText);
  let [source, target] = [0, 0];
  return steps.map(step => ({
    sources: sources.slice(source, (source += step.sources)),
    targets: targets.slice(target, (target += step.targets)),
  }));
}

interface Partner {
  readonly original: Entry;
  readonly isDoubtful: boolean;
}

/** The labels that a document and its source define for their links. */
interface Definitions extends Record<'own' | 'source', ReadonlySet<string>> {
  readonly print: string;
}

function definitionsOf(targets: readonly Entry[], sources: readonly Entry[]): Definitions {
  const [own, source] = [targets, sources].map(entries =>
    entries.filter(({ label }) => label.key === 'reference').map(({ value }) => labelDefinedBy(value.text)),
  );
  return { own: new Set(own), source: new Set(source), print: JSON.stringify([own, source]) };
}

interface Alignment {
  readonly sources: readonly Entry[];
  readonly targets: readonly Entry[];
  readonly steps: readonly Step[];
  /** For each of the targets. */
  readonly partners: readonly (Partner | undefined)[];
}

const alignAlike = (a: Entry, b: Entry): boolean =>
  a === b || (outlineOf(a).print === outlineOf(b).print && !a.value.text === !b.value.text);

/** Pairs the blocks of one document, again and again as it changes. */
export class BlockPairer {
  private readonly aligner = new Aligner();
  private definitions?: Definitions;
  private pairs = new WeakMap<Entry, Partner & { readonly pair?: Pair }>();
  private last?: Alignment;

  *pair(targets: readonly Entry[], sources: readonly Entry[]): Steps<Pairing> {
    const { last } = this;
    const holds =
      last?.sources === sources &&
      last.targets.length === targets.length &&
      targets.every((entry, at) => alignAlike(entry, last.targets[at]));
    const { steps, partners } = (this.last = holds ? { ...last, targets } : yield* this.align(targets, sources));
    const definitions = definitionsOf(targets, sources);
    if (definitions.print !== this.definitions?.print) [this.definitions, this.pairs] = [definitions, new WeakMap()];
    return {
      byEntry: partners.map((partner, at) => partner && this.pairOf(targets[at], partner, definitions)),
      unpaired: () => unpaired(matchesOf(steps, targets, sources)),
    };
  }

  private *align(targets: readonly Entry[], sources: readonly Entry[]): Steps<Alignment> {
    const steps = yield* this.aligner.align(withText(sources).map(outlineOf), withText(targets).map(outlineOf));
    const matches = matchesOf(steps, targets, sources);
    const inDoubt = doubtful(matches);
    const partners = new Map<Entry, Partner>();
    for (const match of matches.filter(isOneToOne))
      partners.set(match.targets[0], { original: match.sources[0], isDoubtful: inDoubt.has(match) });
    return { sources, targets, steps, partners: targets.map(entry => partners.get(entry)) };
  }

  private pairOf(entry: Entry, { original, isDoubtful }: Partner, definitions: Definitions): Pair | undefined {
    const known = this.pairs.get(entry);
    if (known?.original === original && known.isDoubtful === isDoubtful) return known.pair;
    const { label, value } = entry,
      source = original.value.text;
    const block = {
      kind: label.key,
      literals: label.literals ?? [],
      sourceLiterals: original.label.literals ?? [],
      labels: labelsIn(value.text, definitions.own),
      sourceLabels: labelsIn(source, definitions.source),
      isDoubtful,
    };
    const pair = hasBangla(source) && source === value.text ? undefined : { value, source, flags: NO_FLAGS, block };
    this.pairs.set(entry, { original, isDoubtful, pair });
    return pair;
  }
}
