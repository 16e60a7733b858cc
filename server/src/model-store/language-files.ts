// The n-gram models alone, for commands that would start later if they loaded the lexicon and the parser too.
import type { TrainedModel, TrainedModelData } from '../linter/models';
import { type ClassModelData, LanguageModel, type WordModelData } from '../ngram/language-model';
import type { Calibration } from '../ngram/sentence-score';
import { FileError } from '../workspace/files';
import { readModelFile } from './folder';
import { decodeModel } from './model-format';
import { isTrainedModel } from './model-schema';
import type { ModelStore } from './store';

export function loadBundledLanguage(store: ModelStore): LanguageModel {
  return new LanguageModel(store.read('words') as WordModelData, store.read('classes') as ClassModelData[]);
}

/** Cross-validated on 0.8M words of news. Models of 0.09M and 4M words have higher ones, so these err on the quiet side. */
const UNCALIBRATED_THRESHOLDS = [-3.2, -2.5, -1.5];

/** Version 0.1 stored thresholds for another score, which had a `lengthSlope`. The text is gone, so general ones take their place. */
function migrated({ calibration, weight }: TrainedModelData): Calibration | undefined {
  if (!calibration || !('lengthSlope' in calibration)) return calibration;
  return weight === undefined ? { thresholds: UNCALIBRATED_THRESHOLDS, foldThresholds: [], sentences: 0 } : undefined;
}

/** A file that `train` wrote. Any other is refused with a `FileError`. */
export function readTrainedModel(path: string): TrainedModelData {
  try {
    const unchecked = decodeModel(readModelFile(path));
    if (!isTrainedModel(unchecked)) throw new Error('damaged (its parts do not fit together)');
    return unchecked;
  } catch (error) {
    throw new FileError(path, error);
  }
}

export function loadTrainedModel(path: string, data = readTrainedModel(path)): TrainedModel {
  return { language: new LanguageModel(data), calibration: migrated(data), weight: data.weight, path };
}
