import { resolve } from 'node:path';
import { openInstalledModels } from '../../model-store/folder';
import type { ReadAhead } from '../../model-store/read-ahead';
import type { ModelStore } from '../../model-store/store';
import { encode, encodingOf } from '../../text/encoding';
import { reasonOf } from '../../workspace/files';
import { thoseWithBangla } from '../../workspace/unknown-formats';
import { Sources } from '../compare/sources';
import { renderExplanations } from '../output/explanations';
import { renderFindings } from '../output/findings';
import { renderEdits } from '../output/text';
import { EXIT, warn } from '../terminal';
import { Baseline } from './baseline';
import { ResultCache } from './cache';
import { checkAll } from './check-all';
import type { Result } from './check-input';
import { Checkers } from './checkers';
import { renderCounts, renderCountsAsJson } from './counts';
import type { CheckFlags } from './flags';
import { handBackInput } from './filter';
import { gatherInputs, readsStandardInput } from './inputs';
import { Log } from './log';
import { openProjects } from './projects';
import { scopeOf } from './scope';
import { describeUnknown, summarise } from './summary';
import { tallyOf } from './tally';

interface Outcome {
  /** Without the findings that the baseline hides. */
  readonly results: readonly Result[];
  readonly summary: string;
  readonly cache?: ResultCache;
}

/** Counts take the place of the findings, except in the formats that another program prescribes. */
function render(
  { results, cache }: Outcome,
  { format, summary }: CheckFlags,
  log: Log,
  stream: NodeJS.WriteStream,
): string | Uint8Array {
  if (summary && format === 'text') return '';
  if (summary && format === 'json') return renderCountsAsJson(results);
  return renderFindings(results, format, { stream, log, printouts: cache });
}

async function print(outcome: Outcome, flags: CheckFlags, log: Log, out: NodeJS.WriteStream): Promise<void> {
  const { results, summary, cache } = outcome;
  const findings = render(outcome, flags, log, out);
  // First, since a reader that has seen enough ends the program.
  if (!log.hasRemarks) await cache?.save().catch(error => log.note(`the cache was not written: ${reasonOf(error)}`));
  out.write(findings);
  const remarks = flags.format === 'text' ? out : process.stderr;
  if (flags.summary && flags.format !== 'json') remarks.write(renderCounts(results));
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
  const tallies = results.map(tallyOf);
  const findings = tallies.reduce((sum, tally) => sum + tally.findings, 0);
  return findings > maxWarnings || tallies.some(({ errors }) => errors > 0) ? EXIT.findings : EXIT.clean;
}

async function check(paths: readonly string[], flags: CheckFlags, store: ModelStore, log: Log): Promise<Outcome> {
  const baselinePath = flags.baseline ?? flags.writeBaseline;
  const baseline =
    baselinePath === undefined
      ? undefined
      : await (flags.baseline ? Baseline.read : Baseline.readOrStart)(baselinePath);
  const projects = openProjects(store, log);
  const { inputs, unknown, excluded } = await gatherInputs(paths, flags, projects, log);
  // It is about to be read or written, whatever its name and state.
  const documents = inputs.filter(input => baselinePath === undefined || input.path !== resolve(baselinePath));
  const scope = await scopeOf(documents, flags, projects, log);

  const checkers = new Checkers(store, flags.fix === true);
  const sources = new Sources(documents, store, log);
  const cache = flags.cache ? await ResultCache.open(flags, projects, sources) : undefined;
  const all = await checkAll(
    scope.inputs,
    { flags, projects, checkers, sources, log, selectionIn: scope.selectionIn },
    cache,
  );
  if (flags.writeBaseline !== undefined) await baseline?.record(all, excluded);
  // The baseline goes first: it tells an old finding by the others in its file.
  const results = all.map(result => scope.narrow(baseline?.subtractFrom(result) ?? result));

  const passedOver = await thoseWithBangla(unknown);
  const summary =
    summarise(results, all.map(scope.narrow), flags, log) +
    (passedOver.length > 0 ? ` ${describeUnknown(passedOver)}` : '');
  return { results, summary, cache };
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
  await print(outcome, flags, log, isFilter ? process.stderr : process.stdout);
  return exitStatus(outcome.results, flags.maxWarnings, log);
}
