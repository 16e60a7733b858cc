import type { LanguageModel, WordModelData } from '../ngram/language-model';
import type { Calibration } from '../ngram/sentence-score';
import type { Knowledge } from '../ranking/evidence';
import type { RankerData } from '../ranking/ranker';
import type { Parser } from '../syntax/parser/parser';

export interface BundledModels extends Knowledge {
  readonly calibration: Calibration;
  readonly ranker: RankerData;
  /** Loads it on first use. Without one, the rules pass over what only a parse can settle. */
  readonly parser?: () => Parser;
}

/** What `train` writes. */
export interface TrainedModelData extends WordModelData {
  /** Missing if cross-validation was skipped; such a model flags no sentence. */
  readonly calibration?: Calibration;
  /** An adapted model's weight in its mixture with the bundled one. A model from scratch has none, and stands alone. */
  readonly weight?: number;
}

export interface TrainedModel extends Pick<TrainedModelData, 'calibration' | 'weight'> {
  readonly language: LanguageModel;
  readonly path: string;
}

export interface Models {
  readonly bundled: BundledModels;
  readonly workspace?: TrainedModel;
}
