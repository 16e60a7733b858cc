// What a worker thread does for `score`.
import type { TrainedModelData } from '../linter/models';
import type { SharedParts } from '../model-store/store';
import type { CorpusPart } from '../training/corpus-parts';
import { type ScoredPart, type ScoreOptions, Scorer } from './scorer';
import { openInstalledModels } from '../model-store/folder';

export interface ScoringTasks {
  /** Only loads this module. */
  loadScoring(): void;
  startScoring: typeof startScoring;
  score: typeof score;
}

let scorer: Scorer | undefined;

export async function startScoring(
  options: ScoreOptions,
  parts: SharedParts,
  trained?: TrainedModelData,
): Promise<void> {
  scorer = await Scorer.open(openInstalledModels(parts), options, trained);
}

export function score(part: CorpusPart): Promise<ScoredPart> {
  return (scorer as Scorer).scorePart(part);
}
