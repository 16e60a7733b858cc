import { resolve } from 'node:path';
import { DocumentChecker } from '../../linter/document-checker';
import type { Address, LintOptions } from '../../linter/options';
import { lazy } from '../../text/memo';
import { runToEnd } from '../../text/steps';
import type { TranslationMemory } from '../../translation/memory';
import { describeGlosses, LookUp } from '../../translation/look-up';
import { inOneText } from '../../translation/to-english/reader';
import { loadModels } from '../../model-store/model-files';
import type { ModelStore } from '../../model-store/store';
import { pathWithin } from '../../workspace/files';
import { Project } from '../../workspace/project';
import { CONFIG_FILE, findRoot } from '../../workspace/root';
import { banglaRegionOf } from '../../workspace/sources/layouts';
import { workspaceOf } from '../../workspace/sources/locate';
import { loadDictionary, loadEnglishReader, loadTranslator } from '../../model-store/translation-files';
import { type Answer, answerLines } from '../syntax/lines';
import { EXIT, warn } from '../terminal';
import { openInstalledModels } from '../../model-store/folder';

export interface TranslateFlags {
  readonly to: 'bn' | 'en';
  readonly you?: Address;
  readonly drafts: number;
  readonly lookUp?: boolean;
}

/** The translations of the project or repository that holds the path. */
async function memoryAround(path: string, project: Project): Promise<TranslationMemory | undefined> {
  const top = workspaceOf(path, { project }).at(0);
  if (top === undefined) return undefined;
  const { ProjectWordings } = await import('../../workspace/sources/project-wordings');
  const wordings = await new ProjectWordings(top, { project }, runToEnd).load();
  return wordings.memoryFor(banglaRegionOf(pathWithin(top, path) ?? '') ?? '');
}

async function drafting(
  store: ModelStore,
  path: string,
  project: Project,
  options: LintOptions,
  wanted: number,
): Promise<Answer> {
  const memory = await memoryAround(path, project);
  const translator = lazy(() => {
    const { models, problem } = loadModels(store, project.root);
    if (problem) warn(problem);
    return loadTranslator(store, models, new DocumentChecker(models), options).remembering(memory);
  });
  return (line, number) => {
    const { drafts, refusal } = translator().translate(line, wanted);
    if (refusal) warn(`line ${number}: ${refusal[options.language]}`);
    return drafts;
  };
}

/** A gloss is no translation, so a line that needs one goes to standard error. */
function reading(store: ModelStore, options: LintOptions): Answer {
  const reader = lazy(() => loadEnglishReader(store, options));
  return (line, number) => {
    const { pieces, refusal } = reader().read(line),
      text = refusal?.[options.language] ?? inOneText(pieces, options.language);
    if (!refusal && !pieces.some(({ isGloss }) => isGloss)) return text;
    warn(`line ${number}: ${text}`);
    return '';
  };
}

function lookingUp(store: ModelStore, options: LintOptions): Answer {
  const lookUp = new LookUp(loadDictionary(store, options));
  return line => describeGlosses(lookUp.gloss(line));
}

export async function translateLines(
  given: string | undefined,
  { to, you, drafts, lookUp }: TranslateFlags,
): Promise<void> {
  const file = given === '-' ? undefined : given,
    project = Project.open(findRoot(file ?? CONFIG_FILE));
  for (const { path, line, column, message } of project.problems) warn(`${path}:${line}:${column}: ${message}`);
  if (project.problems.length > 0) process.exitCode = EXIT.trouble;
  const configured = project.optionsFor(file && resolve(file)),
    options = { ...configured, you: you ?? configured.you };
  const store = openInstalledModels();
  const answer = lookUp
    ? lookingUp(store, options)
    : to === 'en'
      ? reading(store, options)
      : await drafting(store, resolve(file ?? CONFIG_FILE), project, options, drafts);
  await answerLines(file === undefined ? [] : [file], (line, number) => (line === '' ? '' : answer(line, number)));
}
