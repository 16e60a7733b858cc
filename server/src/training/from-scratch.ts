import { canHoldOut } from '../ngram/hold-out';
import type { WordModelData } from '../ngram/language-model';
import type { Calibration } from '../ngram/sentence-score';
import { SMOOTHINGS } from '../ngram/smoothing';
import { Vocabulary } from '../ngram/vocabulary';
import { isBanglaWord } from '../text/script';
import { readBundledPart } from '../workspace/model-files';
import type { Adaptation } from './adapt';
import { calibrate } from './calibrate';
import type { Corpus } from './corpus';
import type { Crew } from './crew';
import { releaseMemory } from './garbage';
import { ngramAllowance } from './memory-budget';
import { DEFAULT_MIN_COUNT, MIN_WORDS_FROM_SCRATCH, type ReportProgress, type TrainingSettings } from './settings';
import { countTable, TooManyNgrams, wordRecipe } from './tables';
import { wordModelOf } from './word-model';

/** A corpus whose n-grams do not fit even at this least count is too large for its budget. */
const MAX_RAISED_MIN_COUNT = 8;

/** Unless the settings give a least count, it is raised until the n-grams fit the memory budget. */
export async function fromScratch(corpus: Corpus, settings: TrainingSettings, crew: Crew, report: ReportProgress): Promise<Adaptation> {
  if (settings.folds > 0 && corpus.words < MIN_WORDS_FROM_SCRATCH) {
    throw new Error(
      `There is too little text for a model from scratch: ${corpus.words} Bangla words. It takes ${MIN_WORDS_FROM_SCRATCH} at least, and millions to be of use. ` +
        'Leave out --from-scratch to adapt the bundled model, or add --folds 0 for a model without a threshold.',
    );
  }
  for (let minCount = settings.minCount ?? DEFAULT_MIN_COUNT; ; minCount++) {
    try {
      const model = await build(corpus, { ...settings, minCount }, crew, report);
      releaseMemory(corpus.tokens);
      const bundled = new Vocabulary((readBundledPart('words') as WordModelData).vocabulary);
      return { model, newTerms: corpus.keys.slice(0, model.levels[0].entries.length).filter(key => isBanglaWord(key) && bundled.find(key) < 0) };
    } catch (error) {
      if (!(error instanceof TooManyNgrams) || settings.minCount !== undefined || minCount === MAX_RAISED_MIN_COUNT) throw error;
    }
  }
}

async function build(corpus: Corpus, { folds, order, minCount, smoothing, memory }: Required<TrainingSettings>, crew: Crew, report: ReportProgress): Promise<WordModelData & { calibration?: Calibration }> {
  const recipe = { ...wordRecipe(corpus, new Array<number>(order).fill(minCount), SMOOTHINGS[smoothing]), maxNgrams: ngramAllowance(corpus, memory) };
  report('counting', 0);
  // Folds that must be counted afresh come first, so that they and the whole are never in memory together.
  const whole = canHoldOut(recipe.smoothing, recipe.minCounts) ? await countTable(recipe, crew) : undefined;
  if (whole) await crew.dismiss();
  const calibration = folds > 0 ? await calibrate(corpus, [recipe], crew, { folds, whole, onProgress: fraction => report('validating', fraction) }) : undefined;
  return { ...wordModelOf(corpus, recipe, smoothing, whole ?? (await countTable(recipe, crew))), calibration };
}
