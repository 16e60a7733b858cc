import type { Models } from '../linter/models';
import { loadTrainedModel } from '../model-store/language-files';
import { loadBundledModels } from '../model-store/model-files';
import { type Corpus, type CorpusDocument, readCorpus } from '../training/corpus';
import type { CorpusPool } from '../training/corpus-jobs';
import { inlinePool, withThreadPool } from '../training/pools';
import { dealFolds } from '../training/folds';
import { MIN_WORDS_FROM_SCRATCH } from '../training/settings';
import { Random } from '../training/random';
import { findChanges } from './changes';
import { summariseChecker } from './checker-results';
import { type CheckerTest, runChecker } from './checker-trial';
import type { CheckerResult, Evaluation, ExperimentResult } from './evaluation';
import { runTrials, type Trial } from './experiments';
import { crossValidatedFlags, lowerHalfBy, outcomeOf, precisionRecallCurve } from './metrics';
import type { EvaluationSettings } from './settings';
import { withSlip } from './slips';
import {
  type ByLabel,
  mapLabels,
  readLabelled,
  shuffled,
  type TestSentence,
  validSentences,
  withBrokenCopies,
} from './test-set';
import { openInstalledModels } from '../model-store/folder';

export type EvaluationStage = 'reading' | 'training' | 'checking';
type Report = (stage: EvaluationStage, fraction: number) => void;
type Filter = ReturnType<typeof lowerHalfBy>;

/** With room for the headings and fragments that are not tested. */
const TOKENS_PER_TEST_SENTENCE = 25;
/** The test documents are at most a fifth of the corpus, as in the paper. */
const MIN_SHARES = 5;
const MAX_SHARES = 200;

export function evaluate(
  files: readonly string[],
  root: string,
  settings: EvaluationSettings,
  report: Report,
): Promise<Evaluation> {
  const work = (pool: CorpusPool): Promise<Evaluation> => evaluateWith(pool, files, root, settings, report);
  return settings.experiments ? withThreadPool(work) : work(inlinePool());
}

async function evaluateWith(
  pool: CorpusPool,
  files: readonly string[],
  root: string,
  settings: EvaluationSettings,
  report: Report,
): Promise<Evaluation> {
  const bundled = loadBundledModels(openInstalledModels());
  const workspace = settings.model === undefined ? undefined : loadTrainedModel(settings.model);
  const labelled = settings.labelled === undefined ? undefined : await readLabelled(settings.labelled);
  const testText = settings.test === undefined ? undefined : await readCorpus([settings.test], settings.lines, pool);
  const corpus = await readCorpus(files, settings.lines, pool, fraction => report('reading', fraction));
  const trains = settings.experiments && corpus.words >= MIN_WORDS_FROM_SCRATCH;
  const heldOut = trains && !labelled && !testText ? testDocuments(corpus, settings.sentences) : [];
  const breaking = (text: Corpus): ByLabel<TestSentence> =>
    withBrokenCopies(
      validSentences(text, heldOut.length > 0 ? heldOut : text.documents, settings.sentences),
      bundled.language.vocabulary,
      settings.seed,
    );
  const test = labelled ?? breaking(testText ?? corpus);
  if (test.valid.length === 0) throw new Error('There is no whole Bangla sentence to test with.');

  const trials = trains
    ? await runTrials(corpus, heldOut, test, settings, pool, fraction => report('training', fraction))
    : undefined;
  const filterModel = trials?.find(
    ({ smoothing, order, direction }) => smoothing === 'wbb' && order === settings.order && direction === 'forward',
  );
  const filter = filterModel && lowerHalfBy(filterModel.scores);

  const random = new Random(settings.seed);
  const checkerTest: CheckerTest = {
    valid: test.valid,
    invalid: labelled?.invalid ?? test.valid.flatMap(sentence => shuffled(sentence, random)),
    slips: test.valid.flatMap(({ text }) => withSlip(text, random)),
  };
  const runs = workspace ? 2 : 1;
  const measure = (models: Models, run: number): CheckerResult =>
    summariseChecker(
      models,
      checkerTest,
      runChecker(models, checkerTest, fraction => report('checking', (run + fraction) / runs)),
    );
  return {
    settings,
    words: corpus.words,
    sentences: { valid: test.valid.length, invalid: test.invalid.length },
    experiments: filter && trials?.map(trial => summariseTrial(trial, filter, settings.order)),
    bundled: measure({ bundled }, 0),
    retrained: workspace && measure({ bundled, workspace }, 1),
    changes: workspace && !settings.lines ? await findChanges({ files, root, model: workspace.path }) : undefined,
  };
}

function testDocuments({ tokens, documents }: Corpus, sentences: number): CorpusDocument[] {
  const shares = Math.floor(tokens.length / (sentences * TOKENS_PER_TEST_SENTENCE));
  return dealFolds(tokens, documents, Math.max(MIN_SHARES, Math.min(MAX_SHARES, shares)))[0];
}

function summariseTrial({ scores, minimum, ...trial }: Trial, filter: Filter, highestOrder: number): ExperimentResult {
  const flagsOf = (subset: ByLabel<number>): ByLabel<boolean> =>
    minimum === undefined ? crossValidatedFlags(subset) : mapLabels(subset, score => score < minimum);
  const lowerHalf = filter(scores);
  const isCharted = trial.order === highestOrder && trial.direction === 'forward';
  return {
    ...trial,
    all: outcomeOf(flagsOf(scores)),
    lowerHalf: outcomeOf(flagsOf(lowerHalf)),
    curves: isCharted ? { all: precisionRecallCurve(scores), lowerHalf: precisionRecallCurve(lowerHalf) } : undefined,
  };
}
