import { CurrentSentence } from '../linter/current-sentence';
import type { TrainedModel } from '../linter/models';
import { DEFAULT_OPTIONS, type Sensitivity } from '../linter/options';
import { loadBundledModels } from '../model-store/model-files';
import type { ModelStore } from '../model-store/store';
import { Mixture } from '../ngram/mixture';
import { tokenise } from '../text/sentences';

export interface Verdict {
  readonly score: number;
  readonly threshold: number;
}

/** Scores with a model that is mixed with the bundled one. Its verdicts take most of the checker, so it is loaded on demand. */
export class AdaptedScorer {
  private readonly mixture: Mixture;
  private readonly sentence: CurrentSentence;

  constructor(
    store: ModelStore,
    private readonly workspace: TrainedModel,
    sensitivity: Sensitivity,
  ) {
    const bundled = loadBundledModels(store);
    this.mixture = new Mixture(bundled.language, workspace.language);
    this.sentence = new CurrentSentence({ bundled, workspace }, { ...DEFAULT_OPTIONS, sensitivity });
  }

  /** Of each word and the sentence's end. */
  logProbabilities(keys: readonly string[]): number[] {
    return this.mixture.logProbabilities(keys, this.workspace.weight ?? 0);
  }

  judge(text: string): Verdict | undefined {
    this.sentence.read(text, tokenise(text), 'paragraph');
    return this.sentence.verdict();
  }
}
