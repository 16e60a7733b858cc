import type { TrainedModel, TrainedModelData } from '../linter/models';
import type { LanguageModel } from '../ngram/language-model';
import type { Calibration } from '../ngram/sentence-score';
import { loadBundledLanguage, loadTrainedModel } from './language-files';
import type { ModelStore } from './store';

export interface ChosenModel {
  /** A model from scratch, or else the bundled one. */
  readonly language: LanguageModel;
  readonly calibration?: Calibration;
  /** A model that is mixed with the bundled one. */
  readonly adapted?: TrainedModel;
}

/** Loads no more than scoring sentences takes. Without a path, the bundled model. `data` is the file's content, if that has been read. */
export function loadChosenModel(store: ModelStore, path?: string, data?: TrainedModelData): ChosenModel {
  const trained = path === undefined ? undefined : loadTrainedModel(path, data);
  if (trained && trained.weight === undefined) return trained;
  return {
    language: loadBundledLanguage(store),
    calibration: store.read('threshold') as Calibration,
    adapted: trained,
  };
}
