import type { TrainedModelData } from '../linter/models';
import { encodeTrainedModel, loadBundledModels } from '../model-store/model-files';
import { adapt, type Adaptation } from './adapt';
import { readCorpus } from './corpus';
import { inlinePool, withThreadPool, type TrainingPool } from './pools';
import { fromScratch } from './from-scratch';
import { DEFAULT_MIN_COUNT, type ReportProgress, type TrainingSettings } from './settings';
import { openInstalledModels } from '../model-store/folder';

export interface Trained
  extends Pick<Adaptation, 'newTerms' | 'terms'>, Pick<TrainedModelData, 'calibration' | 'weight'> {
  readonly bytes: Uint8Array;
  readonly words: number;
  /** The files that held Bangla. */
  readonly files: number;
  /** The least count of a kept n-gram, if the memory budget forced it up. */
  readonly raisedMinCount?: number;
}

export function train(files: readonly string[], settings: TrainingSettings, report: ReportProgress): Promise<Trained> {
  const store = openInstalledModels();
  const work = async (pool: TrainingPool): Promise<Trained> => {
    const corpus = await readCorpus(
      files,
      settings.lines,
      pool,
      fraction => report('reading', fraction),
      settings.proseFences,
    );
    if (corpus.words === 0) throw new Error(`There is no Bangla text to learn from (files read: ${files.length}).`);
    const { model, newTerms, terms } = settings.fromScratch
      ? await fromScratch(corpus, store, settings, pool, report)
      : await adapt(corpus, loadBundledModels(store), settings, pool, fraction => report('validating', fraction));
    const {
      calibration,
      weight,
      facts: {
        minCounts: [minCount],
      },
    } = model;
    const raisedMinCount =
      settings.fromScratch && minCount > (settings.minCount ?? DEFAULT_MIN_COUNT) ? minCount : undefined;
    return {
      bytes: encodeTrainedModel(model),
      words: corpus.words,
      files: new Set(corpus.documents.map(({ path }) => path)).size,
      newTerms,
      terms,
      calibration,
      weight,
      raisedMinCount,
    };
  };
  return settings.fromScratch ? withThreadPool(work) : work(inlinePool());
}
