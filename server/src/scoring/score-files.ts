import type { TrainedModelData } from '../linter/models';
import { readTrainedModel } from '../model-store/language-files';
import type { SharedParts } from '../model-store/store';
import { inSharedMemory } from '../threads/shared-memory';
import { WorkerPool } from '../threads/worker-pool';
import type { CorpusPart } from '../training/corpus-parts';
import { type ScoredPart, type ScoreOptions, Scorer } from './scorer';
import type { ScoringTasks } from './tasks';
import { openInstalledModels } from '../model-store/folder';

/** Fewer parts would not repay starting threads. */
const MIN_PARTS_FOR_THREADS = 8;
/** One in hand and one waiting, so that no thread idles. */
const PARTS_PER_THREAD = 2;

/** Making a scorer reads what one needs, and refuses options that do not suit the model. */
async function modelsToShare(options: ScoreOptions): Promise<[SharedParts, TrainedModelData | undefined]> {
  const store = openInstalledModels();
  const trained = options.model === undefined ? undefined : readTrainedModel(options.model);
  await Scorer.open(store, options, trained);
  return [store.share(), inSharedMemory(trained) as TrainedModelData | undefined];
}

/** Hands on the result for each part, in order. */
export async function scoreParts(
  parts: readonly CorpusPart[],
  options: ScoreOptions,
  take: (scored: ScoredPart) => Promise<void>,
): Promise<void> {
  if (parts.length < MIN_PARTS_FOR_THREADS) {
    const scorer = await Scorer.open(openInstalledModels(), options);
    for (const part of parts) await take(await scorer.scorePart(part));
    return;
  }
  await WorkerPool.withThreads<ScoringTasks, undefined>(async pool => {
    // The threads load their code while this one unpacks the model.
    const [, models] = await Promise.all([pool.each(worker => worker.loadScoring()), modelsToShare(options)]);
    await pool.each(worker => worker.startScoring(options, ...models));
    for await (const scored of pool.results(parts, (worker, part) => worker.score(part), PARTS_PER_THREAD))
      await take(scored);
  });
}
