import type { Tagger } from '../../src/syntax/tagger/tagger';
import { normaliseWord } from '../../src/text/normalise';
import { wordsIn } from '../../src/translation/candidates';
import type { Dictionary } from '../../src/translation/dictionary';
import { inflectionsOf } from '../../src/translation/english/inflection';
import { englishTokens } from '../../src/translation/english/tokens';
import { countShared } from '../counts';
import { mean, quantile } from '../../src/training/calibrate';
import { categoryOf } from './learn-pairs';
import type { Pair } from './parallel';

export interface Figures {
  readonly sentences: number;
  readonly answered: number;
  /** The mean F-score of the sentences answered, and of all with a refusal as 0. */
  readonly score: number;
  readonly scoreOfAll: number;
  readonly meanMilliseconds: number;
  readonly milliseconds95: number;
}

const wordsOf = (text: string): string[] => wordsIn(text).map(normaliseWord);

/** The harmonic mean of word precision and recall, against the reference that gives the highest. */
export function fScore(draft: string, references: readonly string[]): number {
  const words = wordsOf(draft);
  return Math.max(
    ...references.map(wordsOf).map(reference => {
      const total = words.length + reference.length;
      return total === 0 ? 0 : (2 * countShared(words, reference)) / total;
    }),
  );
}

/** The baseline: each word's first sense for its tag in the same lexicon, with no rules and no Bangla inflection. */
export function wordByWord(english: string, dictionary: Dictionary, tagger: Tagger): string {
  const tokens = englishTokens(english),
    tags = tagger.tag(tokens.map(({ text }) => text));
  return tokens
    .flatMap(({ kind, key, text }, at) => {
      if (kind !== 'word') return text;
      const entries = [key, ...inflectionsOf(key).map(({ lemma }) => lemma)]
        .flatMap(lemma => dictionary.startingWith(lemma))
        .filter(({ keys }) => keys.length === 1);
      return (
        (entries.find(({ category }) => category === categoryOf(tags[at])) ?? entries.at(0))?.senses[0].words ?? []
      );
    })
    .join(' ');
}

export function evaluate(pairs: readonly Pair[], translate: (source: string) => string | undefined): Figures {
  const times: number[] = [];
  let answered = 0,
    total = 0;
  for (const { source, references } of pairs) {
    const start = performance.now(),
      draft = translate(source);
    times.push(performance.now() - start);
    if (draft === undefined) continue;
    answered++;
    total += fScore(draft, references);
  }
  return {
    sentences: pairs.length,
    answered: answered / pairs.length,
    score: total / Math.max(1, answered),
    scoreOfAll: total / pairs.length,
    meanMilliseconds: mean(times),
    milliseconds95: quantile(times, 0.95),
  };
}
