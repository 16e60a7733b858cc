import { isTable } from '../../formats/detect';
import { loadFormat, mayHoldBangla, ProseReader } from '../../formats';
import type { Explanation } from '../../linter/explain';
import type { Finding, Report } from '../../linter/finding';
import type { Fixed, Selection } from '../../linter/fix-all';
import type { RuleFile } from '../../patterns/rule-file';
import { lastAtOrBefore } from '../../text/search';
import { type Fix, touches } from '../../text/span';
import { FileError } from '../../workspace/files';
import type { Place } from '../../word/place';
import type { Projects } from '../../workspace/projects';
import { replaceFile } from '../../workspace/replace-file';
import type { Asked } from '../compare/source-checks';
import type { Sources } from '../compare/sources';
import type { Checkers } from './checkers';
import type { CheckFlags } from './flags';
import { contentOf, formatFor, type Input, isWordInput } from './inputs';
import type { Log } from './log';
import { reportNoBangla } from './no-bangla';
import { withFlags } from './setting-options';
import { checkInThreads, type CheckThreads } from './shared-check';
import type { Tally } from './tally';

export interface Result {
  readonly input: Input;
  /** What the findings refer to: the fixed text after --fix, and the file as it is otherwise. */
  readonly text: string;
  /** Of a Word document's paragraphs, which are the lines of `text`. */
  readonly places?: readonly Place[];
  readonly findings: readonly Finding[];
  /** Use `tallyOf`, and `withFindings` to change the findings. */
  readonly tally?: Tally;
  readonly words: number;
  readonly explanations?: readonly Explanation[];
  /** What --fix changed in the original text, or would change. */
  readonly edits: readonly Fix[];
  /** How many of the certain findings those mend. Fixes that touch make one edit, and a fix may uncover another. */
  readonly mended?: number;
  /** Of a translation that was compared with its source. */
  readonly compared?: { readonly prose: Report; readonly asked: Asked };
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
  readonly sources?: Sources;
  readonly log: Log;
  /** The report on an input's prose, if an earlier run has left it. */
  readonly proseOf?: (input: Input) => Report | undefined;
  /** The findings that --fix may mend, if not all. */
  readonly selectionIn?: (input: Input) => Selection;
}

const NOT_FIXED_IN_WORD =
  '--fix changes no Word document; "bangla-lint annotate" writes a copy with the fixes as tracked changes';

export function save(input: Input, original: string, fixed: string): Promise<void> {
  return replaceFile(input.path, fixed, async () => {
    if ((await input.read()) !== original) throw new Error('changed while it was being checked, so it was not fixed');
  });
}

function countMended(findings: readonly Finding[], edits: readonly Fix[]): number {
  return findings.filter(({ certain, fixes: [fix] }) => {
    if (!certain || edits.length === 0) return false;
    return touches(edits[lastAtOrBefore(edits.length, index => edits[index].start, fix.end)], fix);
  }).length;
}

/** Checks one input, and fixes it if asked. Undefined if it is passed over. */
export async function checkInput(
  input: Input,
  { flags, projects, checkers, sources, log, proseOf, selectionIn }: Run,
  threads?: CheckThreads,
): Promise<Result | undefined> {
  const project = projects.of(input.path);
  const ignored = project.isIgnored(input.path);
  if (ignored && input.named) log.note(`${input.name}: ignored by the configuration`);
  // With faulty settings, --fix could rewrite the very files that they were meant to protect.
  const passedOver = ignored || project.problems.length > 0;
  // A filter hands back even the text that it does not check.
  if (passedOver && !input.piped) return undefined;

  // A filter has nothing to hand back but the document itself.
  if (flags.fix && input.piped && isWordInput(input, flags)) throw new Error(NOT_FIXED_IN_WORD);
  const format = formatFor(input, flags);
  const content = await contentOf(input, flags, checkers.lexicon).catch((error: unknown) => {
    // Projects hold tables of any size and encoding, which are no reason to fail the check of their prose.
    if (input.named || !isTable(format) || !(error instanceof FileError)) throw error;
    log.note(`${input.name}: passed over: ${error.reason}`);
  });
  if (!content) return undefined;
  const { text, places } = content;
  const options = withFlags(project.optionsFor(input.path), flags);
  const unchecked: Result = { input, text, places, findings: [], words: 0, edits: [], teamRules: options.teamRules };
  if (passedOver) return unchecked;
  const againstSource = await sources?.checkFor(input, text, format, project);
  if (!againstSource && !mayHoldBangla(text)) {
    reportNoBangla(input, text, log, checkers.lexicon);
    return unchecked;
  }

  await loadFormat(format);
  const { root } = project,
    reader = new ProseReader(format);
  const prose =
    proseOf?.(input) ??
    (threads
      ? await checkInThreads({ root, text, format, options }, threads, log)
      : checkers.of(root).check(text, format, options, reader));
  const compared = await againstSource?.(prose, text, options),
    report = compared ?? prose;
  if (report.words === 0 && !againstSource) reportNoBangla(input, text, log, checkers.lexicon);
  const asItIs: Result = {
    ...unchecked,
    findings: report.findings,
    words: report.words,
    compared: compared && { prose, asked: compared.asked },
  };
  if (flags.explain) {
    const word = flags.explain === true ? undefined : flags.explain;
    return {
      ...asItIs,
      explanations: checkers.of(root).explain({ text, format, options, findings: report.findings, word }),
    };
  }
  if (flags.fix && places) {
    if (report.findings.some(({ fixes }) => fixes.length > 0)) log.note(`${input.name}: ${NOT_FIXED_IN_WORD}`);
    return asItIs;
  }
  const recordsFixable = flags.writeBaseline !== undefined && report.findings.some(({ certain }) => certain);
  if (!flags.fix && !recordsFixable) return asItIs;

  const selection = selectionIn?.(input),
    inProse = checkers.of(root).fixAll(text, format, options, reader, selection);
  const fixed = {
    ...inProse,
    report: (await againstSource?.(inProse.report, inProse.text, options)) ?? inProse.report,
  };
  if (!flags.fix) return { ...asItIs, onceFixed: fixed };
  const { edits } = fixed,
    mended = countMended(selection?.(text, report.findings) ?? report.findings, edits);
  if (flags.dryRun) return { ...asItIs, edits, mended };
  try {
    if (edits.length > 0 && !input.piped) await save(input, text, fixed.text);
    return { ...asItIs, text: fixed.text, findings: fixed.report.findings, edits, mended };
  } catch (error) {
    log.failure(input.name, error);
    return asItIs;
  }
}
