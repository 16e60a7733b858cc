import { resolve } from 'node:path';
import { checkExamples } from '../../linter/rule-examples';
import { openInstalledModels } from '../../model-store/folder';
import { loadModels } from '../../model-store/model-files';
import type { ReadAhead } from '../../model-store/read-ahead';
import type { ModelStore } from '../../model-store/store';

import { encode, encodingOf } from '../../text/encoding';
import { Projects } from '../../workspace/projects';
import { reasonOf } from '../../workspace/files';
import { thoseWithBangla } from '../../workspace/unknown-formats';
import { renderExplanations } from '../output/explanations';
import { renderGitHub } from '../output/github';
import { renderJson } from '../output/json';
import { renderSarif } from '../output/sarif';
import { renderEdits, renderText } from '../output/text';
import { EXIT, warn } from '../terminal';
import { Baseline } from './baseline';
import { checkAll } from './check-all';
import type { Result } from './check-input';
import type { CheckFlags } from './flags';
import { handBackInput } from './filter';
import { gatherInputs, logProblems, readsStandardInput } from './inputs';
import { Log } from './log';
import { describeUnknown, summarise } from './summary';

interface Outcome {
  /** Without the findings that the baseline hides. */
  readonly results: readonly Result[];
  readonly summary: string;
}

function print({ results, summary }: Outcome, flags: CheckFlags, log: Log, out: NodeJS.WriteStream): void {
  const isText = flags.format === 'text';

  if (isText) out.write(renderText(results, out));
  else if (flags.format === 'json') out.write(renderJson(results));
  else out.write(flags.format === 'sarif' ? renderSarif(results, log) : renderGitHub(results));

  const remarks = isText ? out : process.stderr;
  if (flags.explain) remarks.write(renderExplanations(results, flags.explain === true ? undefined : flags.explain));
  if (flags.dryRun) remarks.write(renderEdits(results, remarks));
  for (const { message } of log.entries) warn(message);
  remarks.write(`${summary}\n`);
}

async function writeJobSummary({ results, summary }: Outcome, log: Log): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  const { appendJobSummary } = await import('../output/job-summary');
  const troubles = log.entries.filter(({ isTrouble }) => isTrouble).map(({ message }) => message);
  await appendJobSummary(path, results, troubles, summary).catch(error =>
    log.note(`the job summary was not written: ${reasonOf(error)}`),
  );
}

function exitStatus(results: readonly Result[], maxWarnings: number, log: Log): number {
  if (log.hasTrouble) return EXIT.trouble;
  const findings = results.flatMap(result => result.findings);
  return findings.length > maxWarnings || findings.some(finding => finding.severity === 'error')
    ? EXIT.findings
    : EXIT.clean;
}

async function check(paths: readonly string[], flags: CheckFlags, store: ModelStore, log: Log): Promise<Outcome> {
  const baselinePath = flags.baseline ?? flags.writeBaseline;
  const baseline =
    baselinePath === undefined
      ? undefined
      : await (flags.baseline ? Baseline.read : Baseline.readOrStart)(baselinePath);
  const projects = new Projects(
    project => logProblems(project, log),
    rule => checkExamples(loadModels(store).models, rule),
  );
  const { inputs, unknown, excluded } = await gatherInputs(paths, flags, projects, log);

  // The baseline is JSON full of misspelt Bangla.
  const all = await checkAll(
    inputs.filter(input => baselinePath === undefined || input.path !== resolve(baselinePath)),
    flags,
    projects,
    store,
    log,
  );
  if (flags.writeBaseline !== undefined) await baseline?.record(all, excluded);
  const results = all.map(result => baseline?.subtractFrom(result) ?? result);

  const passedOver = await thoseWithBangla(unknown);
  const summary =
    summarise(results, all, flags, log) + (passedOver.length > 0 ? ` ${describeUnknown(passedOver)}` : '');
  return { results, summary };
}

export async function runCheck(paths: readonly string[], flags: CheckFlags, ahead: ReadAhead): Promise<number> {
  const log = new Log();
  const isFilter = flags.fix && !flags.dryRun && readsStandardInput(paths, flags);
  const outcome = await check(paths, flags, openInstalledModels(undefined, ahead), log).catch(
    async (error: unknown) => {
      if (isFilter) await handBackInput();
      throw error;
    },
  );
  if (isFilter) {
    const piped = outcome.results.find(({ input }) => input.piped);
    if (piped) process.stdout.write(encode(piped.text, encodingOf(await piped.input.bytes())));
    else await handBackInput();
  }
  if (flags.format === 'github') await writeJobSummary(outcome, log);
  // A filter's standard output is for the text alone.
  print(outcome, flags, log, isFilter ? process.stderr : process.stdout);
  return exitStatus(outcome.results, flags.maxWarnings, log);
}
