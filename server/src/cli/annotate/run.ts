import { checkExamples } from '../../linter/rule-examples';
import { openInstalledModels } from '../../model-store/folder';
import { loadModels } from '../../model-store/model-files';
import { counted } from '../../text/counted';
import { printable } from '../../text/printable';
import { isCopy } from '../../workspace/output-file';
import { Projects } from '../../workspace/projects';
import { writeAnnotatedCopy } from '../../workspace/word-copies';
import { isWordFile } from '../../workspace/word-files';
import type { Run } from '../check/check-input';
import { Checkers } from '../check/checkers';
import { displayName, gatherInputs, type Input, logFailure, logProblems } from '../check/inputs';
import { Log } from '../check/log';
import { type SettingFlags, withFlags } from '../check/setting-options';
import { type CopyFlags, copyOptions, requireOneForOut } from '../copy-flags';
import { EXIT, warn } from '../terminal';

export interface AnnotateFlags extends CopyFlags, SettingFlags {}

async function annotate(
  { name, path }: Input,
  flags: AnnotateFlags,
  { projects, checkers, log }: Omit<Run, 'flags'>,
): Promise<void> {
  const project = projects.of(path);
  if (project.problems.length > 0) return;
  if (project.isIgnored(path)) return log.note(`${name}: ignored by the configuration, so it was not annotated`);
  const options = withFlags(project.optionsFor(path), flags);
  const copy = await writeAnnotatedCopy(
    { path, ...copyOptions(flags), lexicon: checkers.lexicon },
    async text => checkers.of(project.root).check(text, 'docx', options),
    options.language,
  );
  const added = `${counted(copy.comments, 'comment')} and ${counted(copy.changes, 'tracked change')}`;
  process.stdout.write(
    `Wrote ${printable(displayName(copy.path))}: ${added} in ${counted(copy.words, 'Bangla word')}.\n`,
  );
}

export async function runAnnotate(paths: readonly string[], flags: AnnotateFlags): Promise<number> {
  const [log, store] = [new Log(), openInstalledModels()];
  const projects = new Projects(
    project => logProblems(project, log),
    rule => checkExamples(loadModels(store).models, rule),
  );
  const checkers = new Checkers(store, false);
  const { inputs } = await gatherInputs(paths, {}, projects, log);
  const documents = inputs.filter(({ named, path }) => named || (isWordFile(path) && !isCopy(path, 'annotated')));
  if (documents.length === 0 && !log.hasTrouble) log.trouble('there is no Word document (.docx) to annotate');
  requireOneForOut(flags, documents);
  for (const input of documents)
    await annotate(input, flags, { projects, checkers, log }).catch(error => logFailure(input, error, log));
  log.add(checkers.remarks);
  for (const { message } of log.entries) warn(message);
  return log.hasTrouble ? EXIT.trouble : EXIT.clean;
}
