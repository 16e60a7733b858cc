import { type Match, originsOf, scoreOf } from './chart';
import { Choices } from './generation/choices';
import { generalised, type Preferences, type Traits } from './preferences';

export interface Candidate extends Traits {
  readonly text: string;
  readonly reading: Match;
  readonly fluency: number;
  /** From the rules, the order of the senses and the fluency. */
  readonly prior: number;
  /** With the learned preferences. */
  readonly score: number;
}

/** The ways to put one sentence, best first, and the cues in it that preferences hang on. */
export interface Pool {
  readonly cues: readonly string[];
  readonly candidates: readonly Candidate[];
}

export interface Wording {
  write(reading: Match, choices: Choices): string;
  fluency?(text: string): number;
}

/** Set on the development sentences. */
const WEIGHTS = { reading: 8, rank: 1.1 };
const MAX_DECISIONS = 20;
/** A reading whose first wording is further behind the best one's than this is not tried in other words. */
const HOPELESS = 3;

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}\p{N}\u200c\u200d]+/gu) ?? [];

/** Writes out each reading. Each decision is tried in turn, and a change that helps is kept. */
export function poolOf(
  readings: readonly Match[],
  cues: readonly string[],
  preferences: Preferences,
  wording: Wording,
): Pool {
  const found = new Map<string, Candidate>(),
    judge = preferences.judge(cues);
  const attempt = (reading: Match, origins: readonly string[], choices: Choices): Candidate => {
    const text = wording.write(reading, choices),
      fluency = wording.fluency?.(text) ?? 0;
    const traits = { words: wordsIn(text).map(generalised), options: [...choices.taken, ...origins] };
    const prior = fluency + WEIGHTS.reading * scoreOf(reading) - WEIGHTS.rank * choices.rank;
    const candidate = { ...traits, text, reading, fluency, prior, score: prior + judge(traits) };
    if (candidate.score > (found.get(text)?.score ?? -Infinity)) found.set(text, candidate);
    return candidate;
  };
  const starts = readings.map(reading => {
    const [origins, choices] = [[...new Set(originsOf(reading))], new Choices()];
    return { origins, choices, first: attempt(reading, origins, choices) };
  });
  const leastScore = Math.max(...starts.map(({ first }) => first.score)) - HOPELESS;
  // A reading that says the same as a better one has nothing to add.
  for (const start of starts.filter(({ first }) => first.score >= leastScore && found.get(first.text) === first)) {
    let { choices, first: best } = start;
    for (const [name, options] of [...choices.met].slice(0, MAX_DECISIONS)) {
      for (let option = 1; option < options; option++) {
        const changed = choices.with(name, option),
          candidate = attempt(best.reading, start.origins, changed);
        if (candidate.score > best.score) [choices, best] = [changed, candidate];
      }
    }
  }
  return { cues, candidates: [...found.values()].sort((a, b) => b.score - a.score) };
}

/** The whole readings that are close enough to the best to be worth writing out, best first. */
export function bestReadings(matches: readonly Match[], margin: number, most: number): Match[] {
  const readings = matches.filter(({ symbol }) => symbol === 'Top').sort((a, b) => scoreOf(b) - scoreOf(a));
  return readings.filter(reading => scoreOf(reading) >= scoreOf(readings[0]) - margin).slice(0, most);
}

const SHORT_SENTENCE = 11,
  DOUBT_PER_TOKEN = 0.06;

/** From 0 to 1. One doubt matters less among many words; but a long sentence nearly always fits some wrong reading. */
export function fitnessOf({ fit, end: tokens }: Match): number {
  return Math.exp(fit / Math.sqrt(tokens) - DOUBT_PER_TOKEN * Math.max(0, tokens - SHORT_SENTENCE));
}
