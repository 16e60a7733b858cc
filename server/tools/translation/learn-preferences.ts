import { append } from '../../src/text/append';
import { type Candidate, type Pool, wordsIn } from '../../src/translation/candidates';
import { traitsOf, WEIGHT_UNIT } from '../../src/translation/preferences';
import { countShared } from '../counts';
import { LEARNED_NOTICE } from './notice';
import type { Pair } from './parallel';

/** Set on the development parts. */
export const SETTINGS = { rounds: 6, step: 0.35, wordStep: 0.12, leastUses: 3, leastWeight: 0.08, sharpness: 1, wordCost: 0.3, candidates: 24 };

/** One sentence's drafts. Each is the numbers of the features in which it differs from the rest. */
export interface Example {
  readonly weight: number;
  readonly drafts: readonly { readonly prior: number; readonly gain: number; readonly features: Int32Array }[];
}

/** Numbers each pair of a trait and a cue, and counts the sentences in which it tells drafts apart. */
export class FeatureIndex {
  readonly names: string[] = [];
  readonly uses: number[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(trait: string, cue: string): number {
    const name = `${trait}\t${cue}`,
      known = this.numbers.get(name);
    if (known !== undefined) return known;
    this.numbers.set(name, this.names.length);
    this.uses.push(0);
    return this.names.push(name) - 1;
  }
}

/** Words that the reference has, less a cost for each word. Unlike an F-score this adds up over the sentences of a string. */
function gainOf({ text }: Candidate, references: readonly string[][]): number {
  const words = wordsIn(text);
  return Math.max(...references.map(reference => (countShared(words, reference) - SETTINGS.wordCost * words.length) / Math.sqrt(reference.length + 1)));
}

export function exampleOf({ cues, candidates }: Pool, { references }: Pair, weight: number, index: FeatureIndex): Example | undefined {
  const wanted = references.map(text => wordsIn(text.normalize('NFC'))),
    kept = candidates.slice(0, SETTINGS.candidates);
  const gains = kept.map(candidate => gainOf(candidate, wanted));
  if (new Set(gains).size < 2) return undefined;
  const traits = kept.map(traitsOf);
  const isEverywhere = (trait: string, cue?: string): boolean =>
    traits.every(own => own.some(other => other[0] === trait && (cue === undefined || other[1] === cue)));
  const drafts = kept.map(({ prior }, at) => {
    const features = traits[at].flatMap(([trait, ownCue]) =>
      [...(isEverywhere(trait) ? [] : cues), ...(ownCue === undefined || isEverywhere(trait, ownCue) ? [] : [ownCue])].map(cue => index.numberOf(trait, cue)),
    );
    return { prior, gain: gains[at], features: Int32Array.from(features) };
  });
  for (const feature of new Set(drafts.flatMap(({ features }) => [...features]))) index.uses[feature]++;
  return { weight, drafts };
}

/** Raises the expected gain of a draft drawn by its score, with AdaGrad. The result is the text of a preferences file. */
export function learnPreferences(examples: readonly Example[], { names, uses }: FeatureIndex): string {
  const weights = new Float64Array(names.length),
    squares = new Float64Array(names.length).fill(0.01);
  // A weight that hangs on one word of the source has less evidence than one for a whole domain.
  const steps = names.map((name, at) => (uses[at] < SETTINGS.leastUses ? 0 : name.includes('\t*') ? SETTINGS.step : SETTINGS.wordStep));
  for (let round = 0; round < SETTINGS.rounds; round++) {
    for (const { weight, drafts } of examples) {
      const scores = drafts.map(({ prior, features }) => SETTINGS.sharpness * features.reduce((sum, at) => sum + weights[at], 0) + prior * 0.5);
      const best = Math.max(...scores),
        odds = scores.map(score => Math.exp(score - best)),
        total = odds.reduce((sum, each) => sum + each);
      const expected = drafts.reduce((sum, { gain }, at) => sum + (gain * odds[at]) / total, 0);
      const gradient = new Map<number, number>();
      drafts.forEach(({ gain, features }, at) => {
        const push = (weight * (gain - expected) * odds[at]) / total;
        for (const feature of features) if (steps[feature] > 0) gradient.set(feature, (gradient.get(feature) ?? 0) + push);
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
    if (Math.abs(weights[at]) >= SETTINGS.leastWeight) append(rows, trait, `${cue} ${Math.round(2 * weights[at] * WEIGHT_UNIT)}`);
  });
  return `${LEARNED_NOTICE}${Array.from(rows, ([trait, row]) => `${trait}\t${row.sort().join(' ')}\n`).sort().join('')}`;
}
