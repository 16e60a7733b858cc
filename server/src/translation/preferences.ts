import { readLines } from './notation';

/** The file holds hundredths. */
export const WEIGHT_UNIT = 100;

/** What a draft is like: the words that it has, in order, and the options that were taken to write it. */
export interface Traits {
  readonly words: readonly string[];
  readonly options: readonly string[];
}

/** As a cue, a word that stands before the trait. */
const after = (word = ''): string => `^${word}`;

/** Each trait of a draft, with the cue that only its place gives it. */
export function traitsOf({ words, options }: Traits): [trait: string, cue?: string][] {
  return [
    ...words.map((word, at): [string, string] => [word, after(words[at - 1])]),
    ...options.map((option): [string] => [option]),
  ];
}

/** Numbers are all alike, but for their script. */
export const generalised = (word: string): string => word.replace(/\d+/g, '0').replace(/[০-৯]+/g, '০');

/**
 * What translators prefer, as a linear model: a weight for a trait of the draft beside a cue of its source.
 * A line has a trait, a tab, and its cues, each followed by its weight.
 */
export class Preferences {
  /** A line is read when its trait first turns up. */
  private readonly rows = new Map<string, string | Map<string, number>>();

  constructor(text = '') {
    readLines(text, line => {
      const [trait, row] = line.split('\t');
      if (!row) throw new Error('expected a trait, a tab and its weights');
      this.rows.set(trait, row);
    });
  }

  /** Scores the drafts of one source. */
  judge(cues: readonly string[]): (draft: Traits) => number {
    const sums = new Map<string, number>();
    return draft => {
      let total = 0;
      for (const [trait, ownCue] of traitsOf(draft)) {
        const weights = this.weightsOf(trait);
        if (!weights) continue;
        const sum = sums.get(trait) ?? cues.reduce((before, cue) => before + (weights.get(cue) ?? 0), 0);
        sums.set(trait, sum);
        total += sum + (weights.get(ownCue ?? '') ?? 0);
      }
      return total / WEIGHT_UNIT;
    };
  }

  private weightsOf(trait: string): Map<string, number> | undefined {
    const row = this.rows.get(trait);
    if (typeof row !== 'string') return row;
    const weights = new Map(Array.from(row.matchAll(/(\S+) (\S+)/g), ([, cue, weight]) => [cue, Number(weight)]));
    this.rows.set(trait, weights);
    return weights;
  }
}
