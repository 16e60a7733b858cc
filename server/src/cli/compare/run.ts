import { resolve } from 'node:path';
import { Comparer, PairReader } from '../../comparison';
import { findUnpaired } from '../../comparison/unpaired';
import { formatOf, mayHoldBangla } from '../../formats/detect';
import { ENTRY_FORMATS, type EntryFormat, hasEntries, isDocument } from '../../formats/entries/formats';
import type { Language } from '../../rule-kit/rule';
import { openInstalledModels } from '../../model-store/folder';
import { loadModels } from '../../model-store/model-files';
import { counted } from '../../text/counted';
import { runToEnd } from '../../text/steps';
import { FileError, readText } from '../../workspace/files';
import { Projects } from '../../workspace/projects';
import type { Result } from '../check/check-input';
import type { CheckFlags } from '../check/flags';
import { fileInput, logProblems } from '../check/inputs';
import { Log } from '../check/log';
import { renderFindings } from '../output/findings';
import { EXIT, warn } from '../terminal';

export interface CompareFlags extends Pick<CheckFlags, 'format'> {
  readonly inputFormat?: EntryFormat;
  readonly language?: Language;
}

function formatFor(path: string, { inputFormat }: CompareFlags): EntryFormat {
  const format = inputFormat ?? formatOf({ path });
  if (hasEntries(format)) return format;
  throw new FileError(
    path,
    `not in a format that can be compared; give --input-format one of ${ENTRY_FORMATS.join(', ')}`,
  );
}

async function compare(
  sourceName: string,
  name: string,
  flags: CompareFlags,
  log: Log,
): Promise<{ result: Result; summary: string }> {
  const [source, text] = [await readText(sourceName), await readText(name)];
  const [sourceFormat, format] = [sourceName, name].map(path => formatFor(path, flags));
  if (isDocument(format) !== isDocument(sourceFormat))
    throw new Error('a document cannot be compared with a catalogue of strings');
  if (mayHoldBangla(source) && !mayHoldBangla(text))
    throw new FileError(name, 'holds no Bangla, and the source does. Name the source first');
  const path = resolve(name);
  const configured = new Projects(project => logProblems(project, log)).of(path).optionsFor(path);
  const options = { ...configured, language: flags.language ?? configured.language };

  const comparer = new Comparer(await PairReader.for(format, sourceFormat));
  const comparison = runToEnd(comparer.compare(text, { source, options, isThorough: true }));
  const { words } = loadModels(openInstalledModels()).models.bundled;
  const findings = comparison.shown(options, words, findUnpaired(comparison.paired, text, source, options));
  const input = fileInput(path, true);
  const pairs = counted(comparison.paired.pairs.length, isDocument(format) ? 'block' : 'string');
  return {
    result: { input, text, findings, words: 0, edits: [] },
    summary: `Compared ${pairs}: ${findings.length > 0 ? counted(findings.length, 'finding') : 'no findings'}.`,
  };
}

export async function runCompare(source: string, translation: string, flags: CompareFlags): Promise<number> {
  const log = new Log();
  const { result, summary } = await compare(source, translation, flags, log);
  process.stdout.write(renderFindings([result], flags.format, { stream: process.stdout, log }));
  for (const { message } of log.entries) warn(message);
  (flags.format === 'text' ? process.stdout : process.stderr).write(`${summary}\n`);
  return log.hasTrouble ? EXIT.trouble : result.findings.length > 0 ? EXIT.findings : EXIT.clean;
}
