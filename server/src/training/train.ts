import type { TrainedModelData } from '../linter/models';
import type { WordModelData } from '../ngram/language-model';
import { SMOOTHINGS } from '../ngram/smoothing';
import { Vocabulary } from '../ngram/vocabulary';
import { isBanglaWord } from '../text/script';
import { encodeTrainedModel, loadBundledModels, readBundledPart } from '../workspace/model-files';
import { adapt, type Adaptation } from './adapt';
import { calibrate } from './calibrate';
import { type Corpus, readCorpus } from './corpus';
import { Crew } from './crew';
import { releaseMemory } from './garbage';
import { Hand } from './hand';
import { ngramAllowance } from './memory-budget';
import { MIN_WORDS_FROM_SCRATCH, type TrainingSettings } from './settings';
import { wordRecipe } from './tables';
import { buildWordModel } from './word-model';

export type Stage = 'reading' | 'counting' | 'validating';
export type ReportProgress = (stage: Stage, fraction: number) => void;

export interface Trained extends Pick<Adaptation, 'newTerms'>, Pick<TrainedModelData, 'calibration' | 'weight'> {
  readonly bytes: Uint8Array;
  readonly words: number;
  /** The files that held Bangla. */
  readonly files: number;
}

export function train(files: readonly string[], settings: TrainingSettings, report: ReportProgress): Promise<Trained> {
  const work = async (crew: Crew): Promise<Trained> => {
    const corpus = await readCorpus(files, settings.lines, crew, fraction => report('reading', fraction));
    if (corpus.words === 0) throw new Error(`There is no Bangla text to learn from (files read: ${files.length}).`);
    const { model, newTerms } = settings.fromScratch
      ? await fromScratch(corpus, settings, crew, report)
      : await adapt(corpus, loadBundledModels(), settings.folds, crew, fraction => report('validating', fraction));
    releaseMemory(corpus.tokens);
    const { calibration, weight } = model;
    return { bytes: encodeTrainedModel(model), words: corpus.words, files: new Set(corpus.documents.map(({ path }) => path)).size, newTerms, calibration, weight };
  };
  return settings.fromScratch ? Crew.withThreads(work) : work(Crew.inline(new Hand()));
}

async function fromScratch(corpus: Corpus, { folds, order, minCount, smoothing, memory }: TrainingSettings, crew: Crew, report: ReportProgress): Promise<Adaptation> {
  if (folds > 0 && corpus.words < MIN_WORDS_FROM_SCRATCH) {
    throw new Error(
      `There is too little text for a model from scratch: ${corpus.words} Bangla words. It takes ${MIN_WORDS_FROM_SCRATCH} at least, and millions to be of use. ` +
        'Leave out --from-scratch to adapt the bundled model, or add --folds 0 for a model without a threshold.',
    );
  }
  const recipe = { ...wordRecipe(corpus, new Array<number>(order).fill(minCount), SMOOTHINGS[smoothing]), maxNgrams: ngramAllowance(corpus, memory) };
  // The folds come first, so that they and the finished model are never in memory together.
  const calibration = folds > 0 ? await calibrate(corpus, [recipe], crew, { folds, onProgress: fraction => report('validating', fraction) }) : undefined;
  report('counting', 0);
  const model = await buildWordModel(corpus, recipe, smoothing, crew);
  const vocabulary = new Vocabulary((readBundledPart('words') as WordModelData).vocabulary);
  const newTerms = corpus.keys.slice(0, recipe.keptSymbols).filter(key => isBanglaWord(key) && vocabulary.find(key) < 0);
  return { model: { ...model, calibration }, newTerms };
}
