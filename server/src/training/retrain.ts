import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { proxy, type Remote } from 'comlink';
import { type Calibration, NORMAL_SENSITIVITY } from '../ngram/sentence-score';
import type { Language, Message } from '../rule-kit/rule';
import { sortOutUnreadable } from '../workspace/read-document';
import { loadTrainedModel } from '../model-store/language-files';
import { MODEL_FILE, workspaceModelPath } from '../model-store/model-path';
import { reserveOutput } from '../workspace/output-file';
import { inThread } from '../threads/threads';
import { DEFAULT_TRAINING, type TrainingSettings, type TrainingStage } from './settings';
import { filesToLearnFrom } from './sources';
import { surveySources } from './survey';
import type { Terms } from './terms';
import type { train } from './train';
import { openInstalledModels } from '../model-store/folder';

export interface TrainingRequest extends Partial<TrainingSettings> {
  /** Files, folders and globs, relative to `root`. */
  readonly paths: readonly string[];
  readonly root: string;
  /** By default, the workspace's model file. */
  readonly out?: string;
}

export interface TrainingControls {
  readonly onProgress?: (progress: { message: string; fraction: number }) => void;
  readonly signal?: AbortSignal;
  /** The language of the progress messages. */
  readonly language?: Language;
  /** Called before text from elsewhere replaces the project's model. It throws to keep the model. */
  readonly confirm?: (question: Message) => Promise<void>;
}

export interface TrainingSummary {
  /** The project that was retrained; missing if the model went elsewhere. */
  readonly project?: string;
  /** The projects inside it, which keep their own models. */
  readonly nested: readonly string[];
  /** A file from outside the project, if there was one. */
  readonly outsideFile?: string;
  readonly path: string;
  readonly files: number;
  /** The files that were left out, each with its reason. */
  readonly unreadable: readonly string[];
  /** What else was left out or let in that the user may not expect. */
  readonly notes: readonly string[];
  readonly words: number;
  /** How many of the learned words the bundled model lacks. */
  readonly newTerms: number;
  /** The commonest few of them. */
  readonly examples: readonly string[];
  /** Missing for a model from scratch, which keeps every word. */
  readonly terms?: Terms;
  /** At normal sensitivity; missing where there is no threshold. */
  readonly thresholdBefore?: number;
  readonly thresholdAfter?: number;
  /** The workspace's weight beside the bundled model, if it was adapted. */
  readonly weight?: number;
  /** The least count of a kept n-gram, if the memory budget forced it up. */
  readonly raisedMinCount?: number;
}

/** Each stage's name, and the part of the progress bar that it fills. */
const STAGES: Readonly<Record<TrainingStage, { name: Message; from: number; to: number }>> = {
  reading: { name: { en: 'Reading', bn: 'পড়া হচ্ছে' }, from: 0, to: 0.4 },
  counting: { name: { en: 'Counting', bn: 'গোনা হচ্ছে' }, from: 0.4, to: 0.6 },
  validating: { name: { en: 'Cross-validating', bn: 'যাচাই করা হচ্ছে' }, from: 0.6, to: 0.95 },
};
const EXAMPLES = 5;

/** Trains in a thread of its own. The model file is replaced in one step at the end, so a run that fails or is stopped leaves it whole. */
export async function retrain(
  request: TrainingRequest,
  { onProgress, signal, confirm, language = 'en' }: TrainingControls = {},
): Promise<TrainingSummary> {
  const { paths, root, out: path = workspaceModelPath(root), ...settings } = request;
  const report = (stage: TrainingStage, fraction: number): void => {
    const { name, from, to } = STAGES[stage];
    onProgress?.({ message: name[language], fraction: from + fraction * (to - from) });
  };
  const write = await reserveOutput(path, MODEL_FILE);
  const { files, notes } = await filesToLearnFrom(paths, root);
  const project = path === workspaceModelPath(root) ? root : undefined;
  const { words, nested, outsideFile } = surveySources(files, root);
  if (project && outsideFile && existsSync(path)) await confirm?.(questionAbout(project, outsideFile));
  // A workspace may hold any stray file. A corpus is put together on purpose, and is too large to read twice.
  const { readable, unreadable } = settings.lines
    ? { readable: files, unreadable: [] }
    : await sortOutUnreadable(files);
  const training = inThread(
    (tasks: Remote<{ train: typeof train }>) =>
      tasks.train(
        readable,
        { ...DEFAULT_TRAINING, ...settings, words: [...words, ...(settings.words ?? [])] },
        proxy(report),
      ),
    signal,
  );
  const { bytes, newTerms, calibration, ...learned } = await training;
  const thresholdBefore = thresholdInUse(root);
  await write(bytes);
  return {
    ...learned,
    project,
    nested: project ? nested : [],
    outsideFile,
    path,
    unreadable,
    notes,
    newTerms: newTerms.length,
    examples: newTerms.slice(0, EXAMPLES),
    thresholdBefore,
    thresholdAfter: calibration?.thresholds[NORMAL_SENSITIVITY],
  };
}

function questionAbout(project: string, outsideFile: string): Message {
  const folder = dirname(outsideFile);
  return {
    en: `Replace the model of ${project} with one learned from ${folder}, which is outside it? Whoever gets the model can read repeated sentences of that text.`,
    bn: `${project} প্রকল্পের মডেল কি বাইরের ফোল্ডার ${folder} থেকে শেখা মডেল দিয়ে বদলে দেবেন? মডেলটি হাতে পেলে যে কেউ ওই লেখার বারবার আসা বাক্যগুলো পড়তে পারবেন।`,
  };
}

function thresholdInUse(root: string): number | undefined {
  const ofBundled = (): number =>
    (openInstalledModels().read('threshold') as Calibration).thresholds[NORMAL_SENSITIVITY];
  try {
    const { calibration, weight } = loadTrainedModel(workspaceModelPath(root));
    return calibration?.thresholds[NORMAL_SENSITIVITY] ?? (weight === undefined ? undefined : ofBundled());
  } catch {
    // Without a usable model of its own, a project has the bundled one.
    return ofBundled();
  }
}

export function describeTraining(
  { files, words, newTerms, examples, thresholdBefore, thresholdAfter, project, nested, terms }: TrainingSummary,
  language: Language,
): string {
  const count = (value: number): string => value.toLocaleString(language);
  const threshold = (value?: number): string => value?.toFixed(2) ?? { en: 'none', bn: 'নেই' }[language];
  const such = examples.length > 0 ? ` (${examples.join(', ')}${newTerms > examples.length ? ', …' : ''})` : '';
  const change = `${threshold(thresholdBefore)} → ${threshold(thresholdAfter)}`;
  const learned = {
    en: `Learned from ${count(files)} ${files === 1 ? 'file' : 'files'} and ${count(words)} words: ${count(newTerms)} new ${newTerms === 1 ? 'term' : 'terms'}${such}. Threshold: ${change}.`,
    bn: `${count(files)}টি ফাইলের ${count(words)}টি শব্দ থেকে শেখা হয়েছে: ${count(newTerms)}টি নতুন শব্দ${such}। সীমা: ${change}।`,
  };
  const doubted = terms && {
    en: `Words doubted: ${count(terms.doubted.length)}.`,
    bn: `সন্দেহজনক শব্দ: ${count(terms.doubted.length)}টি।`,
  };
  const named = project && { en: `Project: ${project}.`, bn: `প্রকল্প: ${project}।` };
  const apart = nested.length > 0 && {
    en: `Projects inside it use their own models, so retrain them separately: ${nested.join(', ')}.`,
    bn: `এর ভেতরের প্রকল্পগুলো নিজের মডেল ব্যবহার করে, তাই সেগুলো আলাদা করে শেখান: ${nested.join(', ')}।`,
  };
  return [learned, doubted, named, apart].flatMap(part => (part ? part[language] : [])).join(' ');
}
