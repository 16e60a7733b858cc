// Not the index: the published types would then name every reader's parser, which users do not have.
import { FORMATS, type Format } from './formats/detect';
import './formats/all';
import './formats/entries/all';
import { Comparer, type Comparison, PairReader } from './comparison';
import { EntryReader } from './formats/entries';
import { ENTRY_FORMATS, hasEntries } from './formats/entries/formats';
import { DocumentChecker } from './linter/document-checker';
import { locateFindings, type LocatedFinding } from './linter/located-finding';
import { DEFAULT_OPTIONS, type LintOptions } from './linter/options';
import { lazy } from './text/memo';
import { runToEnd } from './text/steps';
import type { Register } from './rule-kit/rule';
import { validateSettings, withSettings } from './workspace/config';
import { holdsSource, ownRegionOf } from './workspace/sources/locate';
import { loadModels } from './model-store/model-files';
import { openInstalledModels } from './model-store/folder';

export type { Format, LocatedFinding as Finding };

/** The settings of .bangla-lint.json, and the format of the text: plain text unless given. */
export interface Options extends Partial<Omit<LintOptions, 'ignoredFindings' | 'teamRules'>> {
  readonly format?: Format;
  /** The English file that the text translates, in the same format. PO and XLIFF hold their own. */
  readonly source?: string;
}

export interface Result {
  readonly findings: readonly LocatedFinding[];
  readonly register: Register;
  /** Bangla words checked. */
  readonly words: number;
}

const models = lazy(() => loadModels(openInstalledModels()).models);
const checker = lazy(() => new DocumentChecker(models()));

function validateSource(source: string, text: string, format: Format): void {
  if (typeof source !== 'string') throw new TypeError('The source must be a string.');
  if (!hasEntries(format))
    throw new TypeError(`"${format}" cannot be compared with a source. Use one of: ${ENTRY_FORMATS.join(', ')}.`);
  if (holdsSource(format, text)) throw new TypeError('PO and XLIFF hold their own source. Leave out "source".');
}

function prepare(text: string, { format = 'plaintext', source, ...settings }: Options): [string, Format, LintOptions] {
  if (typeof text !== 'string') throw new TypeError('The text must be a string.');
  if (!FORMATS.includes(format))
    throw new TypeError(`There is no format named "${format}". Use one of: ${FORMATS.join(', ')}.`);
  if (source !== undefined) validateSource(source, text, format);
  return [text, format, withSettings(DEFAULT_OPTIONS, validateSettings(settings))];
}

/** Undefined unless the text is a translation with a source. */
function compare(text: string, format: Format, options: LintOptions, source?: string): Comparison | undefined {
  const isTranslation = holdsSource(format, text) ? ownRegionOf(text) !== undefined : source !== undefined;
  if (!isTranslation || !hasEntries(format)) return undefined;
  const reader = new PairReader(format, EntryReader.loadedFor(format), EntryReader.loadedFor(format));
  return runToEnd(new Comparer(reader).compare(text, { source, options }));
}

/** Checks a string, also against its source, with the bundled model. The first call loads that. No configuration or word list is read. */
export function check(text: string, options: Options = {}): Result {
  const [, format, settings] = prepare(text, options);
  const prose = checker().check(text, format, settings);
  const comparison = compare(text, format, settings, options.source);
  const { findings, register, words } = comparison?.addTo(prose, settings, models().bundled.words) ?? prose;
  return { findings: locateFindings(text, findings), register, words };
}

/** The text with every certain fix applied. */
export function fix(text: string, options: Options = {}): string {
  const prepared = prepare(text, options);
  return checker().fixAll(...prepared).text;
}
