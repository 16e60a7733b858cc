import type { SmoothingName } from '../ngram/smoothing';

export type TrainingStage = 'reading' | 'counting' | 'validating';
export type ReportProgress = (stage: TrainingStage, fraction: number) => void;

export interface TrainingSettings {
  /** Each line is a paragraph, and a blank line ends a document. */
  readonly lines: boolean;
  readonly fromScratch: boolean;
  /** 0 skips the threshold of a model from scratch. */
  readonly folds: number;
  /** These three shape a model from scratch. */
  readonly order: number;
  readonly minCount?: number;
  readonly smoothing: SmoothingName;
  /** The budget for building it, in megabytes. */
  readonly memory: number;
  /** The user's own words, which adapting never doubts. */
  readonly words: readonly string[];
  /** The editor's, besides those of each file's project. */
  readonly proseFences: readonly string[];
}

export const DEFAULT_MIN_COUNT = 2;
export const DEFAULT_TRAINING: TrainingSettings = {
  lines: false,
  fromScratch: false,
  folds: 5,
  order: 4,
  smoothing: 'wbb',
  memory: 2048,
  words: [],
  proseFences: [],
};

/** With fewer words, most of any new sentence is unknown and a threshold means nothing. */
export const MIN_WORDS_FROM_SCRATCH = 20_000;
