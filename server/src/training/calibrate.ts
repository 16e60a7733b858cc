import { estimateLevels } from '../ngram/estimate';
import { Reading } from '../ngram/reading';
import { type Calibration, FLAGGED_SHARES, sentenceScore, weakestSpot } from '../ngram/sentence-score';
import { NgramTable } from '../ngram/table';
import { isBanglaWord } from '../text/script';
import type { Corpus, CorpusDocument } from './corpus';
import type { Crew } from './crew';
import { dealFolds, rangesOutside, sampleSentences } from './folds';
import { countRanges, type TableRecipe } from './tables';

export interface HeldOutSentence {
  readonly weakness: number;
  readonly length: number;
}

export interface CalibrationOptions {
  readonly folds: number;
  /** Whose sentences count as correct; by default, every document's. */
  readonly isCorrect?: (document: CorpusDocument) => boolean;
  readonly onProgress?: (fraction: number) => void;
}

const SENTENCES_PER_FOLD = 20_000;
/** Lengths are compared at this quantile, which is steadier than the threshold's own. */
const SLOPE_SHARE = 0.03;

export const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)];
}

/**
 * The WBB paper's Algorithm 3, with a low quantile in place of each fold's minimum: trains on the other folds,
 * scores the one held out, and averages. The first recipe is the word model's.
 */
export async function calibrate(corpus: Corpus, recipes: readonly TableRecipe[], crew: Crew, options: CalibrationOptions): Promise<Calibration> {
  const { tokens, keys, endings } = corpus;
  const heldOut: HeldOutSentence[][] = [];
  for (const fold of dealFolds(tokens, corpus.documents, options.folds)) {
    const readings: Reading[] = [];
    let isKnown = (id: number): boolean => id >= 0;
    for (const recipe of recipes) {
      const counts = await countRanges(recipe, rangesOutside(fold, tokens.length), crew);
      readings.push(new Reading({ table: new NgramTable(estimateLevels(counts, { ...recipe, backward: false })), classes: recipe.classes }));
      if (!recipe.classes) isKnown = id => counts[0].count[id] >= recipe.minCounts[0];
    }
    const sentences = sampleSentences(tokens, fold.filter(options.isCorrect ?? (() => true)), SENTENCES_PER_FOLD);
    heldOut.push(
      sentences.flatMap(sentence => {
        const ids = sentence.map(id => (isKnown(id) ? id : endings[id]));
        const spot = weakestSpot(readings.map(reading => reading.read(ids)), ids, at => isBanglaWord(keys[ids[at]]));
        return spot ? [{ weakness: spot.weakness, length: ids.length }] : [];
      }),
    );
    options.onProgress?.(heldOut.length / options.folds);
  }
  return chooseThresholds(heldOut, fitLengthSlope(heldOut.flat()));
}

export function chooseThresholds(heldOut: readonly (readonly HeldOutSentence[])[], lengthSlope: number): Calibration {
  const foldThresholds = heldOut
    .filter(fold => fold.length > 0)
    .map(fold => fold.map(({ weakness, length }) => sentenceScore(weakness, length, lengthSlope)))
    .map(scores => FLAGGED_SHARES.map(share => quantile(scores, share)));
  const thresholds = FLAGGED_SHARES.map((_, level) => mean(foldThresholds.map(fold => fold[level])));
  return { thresholds, foldThresholds, lengthSlope, sentences: heldOut.flat().length };
}

/** The slope at which the shortest and the longest third of the sentences are flagged alike. */
function fitLengthSlope(sentences: readonly HeldOutSentence[]): number {
  const sorted = sentences.toSorted((a, b) => a.length - b.length);
  const third = Math.ceil(sorted.length / 3);
  const [short, long] = [sorted.slice(0, third), sorted.slice(-third)].map(part => ({
    weakness: quantile(part.map(({ weakness }) => weakness), 1 - SLOPE_SHARE),
    logLength: mean(part.map(({ length }) => Math.log(length))),
  }));
  return long.logLength > short.logLength ? (long.weakness - short.weakness) / (long.logLength - short.logLength) : 0;
}
