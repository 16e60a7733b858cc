import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { Lexicon } from '../lexicon/lexicon';
import type { LexiconData } from '../lexicon/lexicon-data';
import { Words } from '../lexicon/word';
import type { BundledModels, Models, TrainedModelData } from '../linter/models';
import type { Calibration } from '../ngram/sentence-score';

import type { RankerData } from '../ranking/ranker';
import { Parser, type ParserData } from '../syntax/parser/parser';
import type { ProfileData } from '../syntax/tagger/profiles';
import { loadBundledLanguage, loadTrainedModel } from './language-files';
import { encodeModel } from './model-format';
import { workspaceModelPath } from './model-path';
import { type ModelStore, oncePerStore } from './store';

const loadVectors = oncePerStore(store => store.read('vectors') as BundledModels['vectors']);

export const loadProfiles = oncePerStore(store => store.read('profiles') as ProfileData);

export const loadParser = oncePerStore(store => new Parser(store.read('parser') as ParserData, loadProfiles(store)));

/** The parts that the rest of the bundle is learned from. */
export function loadBundledWords(store: ModelStore): Pick<BundledModels, 'language' | 'words'> {
  const language = loadBundledLanguage(store);
  return {
    language,
    words: new Words(
      new Lexicon(store.read('lexicon') as LexiconData, language.vocabulary),
      language.classesOf('clusters'),
    ),
  };
}

/** Everything but the ranker, which is learned from the rest. */
export function loadUnrankedModels(store: ModelStore): BundledModels {
  return {
    ...loadBundledWords(store),
    calibration: store.read('threshold') as Calibration,
    companyWeights: store.read('company') as Int8Array,
    slipOdds: store.read('slip-odds') as Int8Array,
    vectors: loadVectors(store),
    ranker: {},
    parser: () => loadParser(store),
  };
}

export const loadBundledModels = oncePerStore((store): BundledModels => ({
  ...loadUnrankedModels(store),
  ranker: store.read('ranker') as RankerData,
}));

/** Unlike the bundled models, which are read at every start, these are compressed. */
export function encodeTrainedModel(model: TrainedModelData): Uint8Array {
  return encodeModel(model, { compress: true });
}

/** The models for a project. If its own model cannot be used, `problem` says why and the bundled one serves alone. */
export function loadModels(store: ModelStore, root?: string): { models: Models; problem?: string } {
  const bundled = loadBundledModels(store);
  if (root === undefined || !existsSync(workspaceModelPath(root))) return { models: { bundled } };
  try {
    return { models: { bundled, workspace: loadTrainedModel(workspaceModelPath(root)) } };
  } catch (error) {
    return {
      models: { bundled },
      problem: `${(error as Error).message}. The bundled model serves instead; retrain or delete this one.`,
    };
  }
}

export async function resetModel(root: string): Promise<void> {
  await rm(workspaceModelPath(root), { force: true });
}

export interface ModelInfo {
  readonly kind: 'bundled' | 'adapted' | 'from-scratch';
  /** The workspace's model file. */
  readonly path?: string;
  readonly order: number;
  readonly smoothing: string;
  /** These four describe the workspace's model if there is one. */
  readonly documents: number;
  readonly words: number;
  readonly vocabulary: number;
  readonly ngrams: number;
  /** At low, normal and high sensitivity; none if cross-validation was skipped. */
  readonly thresholds?: readonly number[];
  readonly weight?: number;
}

/** An adapted model without thresholds goes by the bundled ones. */
export function calibrationInUse({ bundled, workspace }: Models): Calibration | undefined {
  return workspace && workspace.weight === undefined
    ? workspace.calibration
    : (workspace?.calibration ?? bundled.calibration);
}

export function describeModels(models: Models): ModelInfo {
  const { bundled, workspace } = models;
  const { language } = workspace ?? bundled;
  const { facts, levels, vocabulary } = language.data;
  return {
    kind: !workspace ? 'bundled' : workspace.weight === undefined ? 'from-scratch' : 'adapted',
    path: workspace?.path,
    order: levels.length,
    smoothing: facts.smoothing,
    documents: facts.documents,
    words: facts.words,
    vocabulary: language.vocabulary.size - vocabulary.firstWord,
    ngrams: levels.reduce((sum, { entries }) => sum + entries.length, 0),
    thresholds: calibrationInUse(models)?.thresholds,
    weight: workspace?.weight,
  };
}
