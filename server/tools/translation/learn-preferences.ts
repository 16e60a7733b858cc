import { append } from '../../src/text/append';
import { type Candidate, type Pool, wordsIn } from '../../src/translation/candidates';
import { traitsOf, WEIGHT_UNIT } from '../../src/translation/preferences';
import { countShared } from '../counts';
import { LEARNED_NOTICE } from './notice';
import type { Pair } from './parallel';

/** Set on the development parts. */
const SETTINGS = {
  rounds: 4,
  /** For a weight that holds throughout, one that hangs on a word, and one for a team. */
  step: 0.2,
  wordStep: 0.07,
  teamStep: 0.5,
  /** Damps the first steps of each weight. */
  floor: 0.3,
  leastUses: 2,
  /** What one team alone does with a word is its style. */
  teams: 2,
  leastWeight: 0.05,
  /** The weight of a draft's prior. */
  trust: 0.5,
  /** How far a draft's gain draws the weights towards it. */
  hope: 8,
};
const MAX_CANDIDATES = 32,
  WORD_COST = 0.33;
/** Marks a cue that only learning sees. It takes up what is one team's style, which would mislead for other projects. */
const TEAM = '@';

/** One sentence's drafts. Each has the numbers of the features in which it differs from the rest. */
export type Example = readonly { readonly prior: number; readonly gain: number; readonly features: Int32Array }[];

/** Numbers each pair of a trait and a cue, and counts the sentences in which it tells drafts apart. */
export class FeatureIndex {
  readonly names: string[] = [];
  readonly uses: number[] = [];
  readonly teams: Set<string | undefined>[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(trait: string, cue: string): number {
    const name = `${trait}\t${cue}`,
      known = this.numbers.get(name);
    if (known !== undefined) return known;
    this.numbers.set(name, this.names.length);
    this.uses.push(0);
    this.teams.push(new Set());
    return this.names.push(name) - 1;
  }
}

/** Words that the reference has, less a cost for each word. Unlike an F-score this adds up over the sentences of a string. */
function gainOf({ text }: Candidate, references: readonly string[][]): number {
  const words = wordsIn(text);
  return Math.max(
    ...references.map(
      reference => (countShared(words, reference) - WORD_COST * words.length) / Math.sqrt(reference.length + 1),
    ),
  );
}

export function exampleOf(pool: Pool, { references, team }: Pair, index: FeatureIndex): Example | undefined {
  const wanted = references.map(text => wordsIn(text.normalize('NFC'))),
    kept = pool.candidates.slice(0, MAX_CANDIDATES),
    cues = team ? [...pool.cues, TEAM + team] : pool.cues;
  const gains = kept.map(candidate => gainOf(candidate, wanted));
  if (new Set(gains).size < 2) return undefined;
  const traits = kept.map(traitsOf);
  const isEverywhere = (trait: string, cue?: string): boolean =>
    traits.every(own => own.some(other => other[0] === trait && (cue === undefined || other[1] === cue)));
  const drafts = kept.map(({ prior }, at) => {
    const features = traits[at].flatMap(([trait, ownCue]) =>
      [
        ...(isEverywhere(trait) ? [] : cues),
        ...(ownCue === undefined || isEverywhere(trait, ownCue) ? [] : [ownCue]),
      ].map(cue => index.numberOf(trait, cue)),
    );
    return { prior, gain: gains[at], features: Int32Array.from(features) };
  });
  for (const feature of new Set(drafts.flatMap(({ features }) => [...features]))) {
    index.uses[feature]++;
    index.teams[feature].add(team);
  }
  return drafts;
}

function softmax(scores: readonly number[]): number[] {
  const best = Math.max(...scores),
    odds = scores.map(score => Math.exp(score - best)),
    total = odds.reduce((sum, each) => sum + each);
  return odds.map(each => each / total);
}

/** Makes the best drafts of each sentence likelier, with AdaGrad. The result is the text of a preferences file. */
export function learnPreferences(examples: readonly Example[], { names, uses, teams }: FeatureIndex): string {
  const weights = new Float64Array(names.length),
    squares = new Float64Array(names.length).fill(SETTINGS.floor);
  const steps = names.map((name, at) => {
    const cue = name.split('\t')[1];
    if (uses[at] < SETTINGS.leastUses) return 0;
    if (cue.startsWith(TEAM)) return SETTINGS.teamStep;
    return !teams[at].has(undefined) && teams[at].size < SETTINGS.teams
      ? 0
      : cue.startsWith('*')
        ? SETTINGS.step
        : SETTINGS.wordStep;
  });
  for (let round = 0; round < SETTINGS.rounds; round++) {
    for (const drafts of examples) {
      const scores = drafts.map(({ prior, features }) =>
        features.reduce((sum, at) => sum + weights[at], SETTINGS.trust * prior),
      );
      const chances = softmax(scores),
        hoped = softmax(scores.map((score, at) => score + SETTINGS.hope * drafts[at].gain));
      const gradient = new Map<number, number>();
      drafts.forEach(({ features }, at) => {
        for (const feature of features)
          if (steps[feature] > 0) gradient.set(feature, (gradient.get(feature) ?? 0) + hoped[at] - chances[at]);
      });
      for (const [feature, slope] of gradient) {
        squares[feature] += slope * slope;
        weights[feature] += (steps[feature] * slope) / Math.sqrt(squares[feature]);
      }
    }
  }
  const rows = new Map<string, string[]>();
  names.forEach((name, at) => {
    const [trait, cue] = name.split('\t');
    if (Math.abs(weights[at]) >= SETTINGS.leastWeight && !cue.startsWith(TEAM))
      append(rows, trait, `${cue} ${Math.round((weights[at] * WEIGHT_UNIT) / SETTINGS.trust)}`);
  });
  return (
    LEARNED_NOTICE +
    Array.from(rows, ([trait, row]) => `${trait}\t${row.sort().join(' ')}\n`)
      .sort()
      .join('')
  );
}
