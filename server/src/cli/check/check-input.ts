import { loadFormat, mayHoldBangla, ProseReader } from '../../formats';
import type { Explanation } from '../../linter/explain';
import type { Finding } from '../../linter/finding';
import type { Fixed } from '../../linter/fix-all';
import type { RuleFile } from '../../patterns/rule-file';
import type { Fix } from '../../text/span';
import type { Projects } from '../../workspace/projects';
import { replaceFile } from '../../workspace/replace-file';
import type { Sources } from '../compare/sources';
import type { Checkers } from './checkers';
import type { CheckFlags } from './flags';
import { formatFor, type Input } from './inputs';
import type { Log } from './log';
import { checkInThreads, type CheckThreads } from './shared-check';

export interface Result {
  readonly input: Input;
  /** What the findings refer to: the fixed text after --fix, and the file as it is otherwise. */
  readonly text: string;
  readonly findings: readonly Finding[];
  readonly words: number;
  readonly explanations?: readonly Explanation[];
  /** What --fix changed in the original text, or would change. */
  readonly edits: readonly Fix[];
  /** The project's own rules that it was checked with. */
  readonly teamRules?: readonly RuleFile[];
  /** For a baseline: the text and findings that --fix would leave, if it would change anything. */
  readonly onceFixed?: Fixed;
}

/** What all the inputs of a run share. */
export interface Run {
  readonly flags: CheckFlags;
  readonly projects: Projects;
  /** Those of the main thread. */
  readonly checkers: Checkers;
  readonly sources: Sources;
  readonly log: Log;
}

/** Bijoy keeps Bangla in Latin code points, with a dagger for the e sign, so daggers stand before letters all over it. */
function looksLikeBijoy(text: string): boolean {
  return (text.match(/[A-Za-z][‡‰][A-Za-z`]| †[A-Za-z`][a-z]?[A-Z`|]/g)?.length ?? 0) > text.length / 2000;
}

export function reportNoBangla({ name, named }: Input, text: string, log: Log, done = 'checked'): void {
  const bijoy = `${name}: holds no Bangla in Unicode. It looks like Bijoy (ANSI) text: convert it to Unicode first`;
  if (looksLikeBijoy(text)) log[named ? 'trouble' : 'note'](bijoy);
  else if (named) log.note(`${name}: holds no Bangla prose in Unicode, so nothing was ${done}`);
}

function save(input: Input, original: string, fixed: string): Promise<void> {
  return replaceFile(input.path, fixed, async () => {
    if ((await input.read()) !== original) throw new Error('changed while it was being checked, so it was not fixed');
  });
}

/** Checks one input, and fixes it if asked. Undefined if it is passed over. */
export async function checkInput(
  input: Input,
  { flags, projects, checkers, sources, log }: Run,
  threads?: CheckThreads,
): Promise<Result | undefined> {
  const project = projects.of(input.path);
  const ignored = project.isIgnored(input.path);
  if (ignored && input.named) log.note(`${input.name}: ignored by the configuration`);
  // With faulty settings, --fix could rewrite the very files that they were meant to protect.
  const passedOver = ignored || project.problems.length > 0;
  // A filter hands back even the text that it does not check.
  if (passedOver && !input.piped) return undefined;

  const text = await input.read();
  const unchecked: Result = { input, text, findings: [], words: 0, edits: [] };
  if (passedOver) return unchecked;
  const format = formatFor(input, flags);
  const againstSource = await sources.checkFor(input, text, format, project);
  if (!againstSource && !mayHoldBangla(text)) {
    reportNoBangla(input, text, log);
    return unchecked;
  }

  const configured = project.optionsFor(input.path);
  const {
    sensitivity = configured.sensitivity,
    register = configured.register,
    language = configured.language,
  } = flags;
  const options = { ...configured, sensitivity, register, language };

  await loadFormat(format);
  const { root } = project,
    reader = new ProseReader(format);
  const prose = threads
    ? await checkInThreads({ root, text, format, options }, threads, log)
    : checkers.of(root).check(text, format, options, reader);
  const report = (await againstSource?.(prose, text, options)) ?? prose;
  if (report.words === 0 && !againstSource) reportNoBangla(input, text, log);
  const asItIs: Result = { ...unchecked, findings: report.findings, words: report.words, teamRules: options.teamRules };
  if (flags.explain) {
    const word = flags.explain === true ? undefined : flags.explain;
    return {
      ...asItIs,
      explanations: checkers.of(root).explain({ text, format, options, findings: report.findings, word }),
    };
  }
  const recordsFixable = flags.writeBaseline !== undefined && report.findings.some(({ certain }) => certain);
  if (!flags.fix && !recordsFixable) return asItIs;

  const mended = checkers.of(root).fixAll(text, format, options, reader);
  const fixed = { ...mended, report: (await againstSource?.(mended.report, mended.text, options)) ?? mended.report };
  if (!flags.fix) return { ...asItIs, onceFixed: fixed };
  if (flags.dryRun) return { ...asItIs, edits: fixed.edits };
  try {
    if (fixed.edits.length > 0 && !input.piped) await save(input, text, fixed.text);
    return { ...asItIs, text: fixed.text, findings: fixed.report.findings, edits: fixed.edits };
  } catch (error) {
    log.failure(input.name, error);
    return asItIs;
  }
}
