import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPrefixIndex } from '../../src/completion/offered-words';
import type { ClassModelData } from '../../src/ngram/language-model';
import { wittenBellBackoff } from '../../src/ngram/smoothing/wbb';
import { loadBundledLanguage } from '../../src/model-store/language-files';
import { loadBundledModels, loadBundledWords } from '../../src/model-store/model-files';
import { buildSlipOdds } from '../../src/ranking/slip-odds';
import { calibrate } from '../../src/training/calibrate';
import { type Corpus, readCorpus } from '../../src/training/corpus';
import type { CorpusPool } from '../../src/training/corpus-jobs';
import { withThreadPool } from '../../src/training/pools';
import { Random } from '../../src/training/random';
import { buildLevels, countTable, wordRecipe } from '../../src/training/tables';
import { wordModelOf } from '../../src/training/word-model';
import type { ModelFolder } from '../model-folder';
import { buildLexicon } from './build-lexicon';
import { buildRanker } from './build-ranker';
import { classRecipe, clusterClasses, endingClasses } from './class-models';
import { learnPhoneticSlips, readTypedPairs } from './phonetic-slips';
import { corpusFiles, prepareCorpus, sourceOf } from './prepare-corpus';
import { learnCompanyWeights } from './company-weights';
import { SentencePool } from './sentence-pool';

import { trainWordVectors } from './train-word-vectors';
import { readWordLists } from './word-lists';

export const STEPS = ['language', 'vectors', 'threshold', 'lexicon', 'ranker', 'completions'] as const;
export type Step = (typeof STEPS)[number];

export interface BundleOptions {
  readonly corpus: string;
  /** Holds `lexicon/` and `errors/`. */
  readonly data: string;
  readonly out: ModelFolder;
  readonly steps: readonly Step[];
  readonly log: (message: string) => void;
}

/** As little pruning as the size limit allows. */
const MIN_COUNTS = [3, 3, 3, 5];
const FOLDS = 5;

/** Builds the checker's models. The same input gives the same bytes. */
export async function buildBundle({ corpus: folder, data, out, steps, log }: BundleOptions): Promise<void> {
  const prepared = await mkdtemp(join(tmpdir(), 'bangla-lint-'));
  try {
    log('Removing copied sentences and setting documents aside');
    prepareCorpus(folder, prepared);
    await withThreadPool(async pool => {
      const corpus = await readCorpus(corpusFiles(join(prepared, 'training')), true, pool);
      log(`Read ${corpus.words} words in ${corpus.documents.length} documents`);
      if (steps.includes('language')) await buildLanguageModels(corpus, pool, out, log);
      if (steps.includes('vectors')) await buildVectors(corpus, out, log);
      if (steps.includes('threshold')) await buildThreshold(corpus, pool, out, log);
      if (steps.includes('lexicon')) {
        log('Building the lexicon');
        await out.save(
          'lexicon',
          await buildLexicon(
            corpus,
            loadBundledLanguage(out.store),
            readWordLists(join(data, 'lexicon')),
            learnPhoneticSlips(readTypedPairs(data)),
            pool,
          ),
        );
        const { words } = loadBundledWords(out.store);
        await out.save('company', learnCompanyWeights(corpus, words));
        await out.save('slip-odds', buildSlipOdds(words));
      }
    });
    if (steps.includes('ranker'))
      await out.save('ranker', buildRanker(out.store, join(prepared, 'held-out'), data, log));
    if (steps.includes('completions')) await out.save('completions', buildPrefixIndex(loadBundledModels(out.store)));
  } finally {
    await rm(prepared, { recursive: true });
  }
}

async function buildVectors(corpus: Corpus, out: ModelFolder, log: BundleOptions['log']): Promise<void> {
  const language = loadBundledLanguage(out.store);
  const random = new Random(1);
  const pool = new SentencePool(corpus, language.vocabulary.size, random);
  log('Training the word vectors');
  const words = trainWordVectors(pool, language.classesOf('clusters'), random);
  await out.save('vectors', words);
}

async function buildLanguageModels(
  corpus: Corpus,
  pool: CorpusPool,
  out: ModelFolder,
  log: BundleOptions['log'],
): Promise<void> {
  log('Counting words');
  const words = wordRecipe(corpus, MIN_COUNTS, wittenBellBackoff);
  await out.save('words', wordModelOf(corpus, words, 'wbb', await countTable(words, pool)));

  log('Clustering words and counting classes');
  const recipes = [endingClasses(corpus), await clusterClasses(corpus, pool)].map(classes =>
    classRecipe(corpus, classes, words.keptSymbols),
  );
  const classModels: ClassModelData[] = [];
  for (const recipe of recipes)
    classModels.push({ classes: recipe.classes, levels: await buildLevels(recipe, pool, false) });
  await out.save('classes', classModels);
}

async function buildThreshold(
  corpus: Corpus,
  pool: CorpusPool,
  out: ModelFolder,
  log: BundleOptions['log'],
): Promise<void> {
  log('Cross-validating the threshold');
  const { views } = loadBundledLanguage(out.store);
  const classRecipes = views.flatMap(({ classes }) =>
    classes
      ? [
          classRecipe(
            corpus,
            Uint16Array.from(corpus.endings, (ending, id) => classes[id] ?? classes[ending]),
            classes.length,
          ),
        ]
      : [],
  );
  const recipes = [wordRecipe(corpus, MIN_COUNTS, wittenBellBackoff), ...classRecipes];
  await out.save(
    'threshold',
    await calibrate(corpus, recipes, pool, {
      folds: FOLDS,
      isCorrect: ({ path }) => sourceOf(path) === 'edited',
    }),
  );
}
