// Not the index: the published types would then name every reader's parser, which users do not have.
import { FORMATS, type Format } from './formats/detect';
import './formats/all';
import { DocumentChecker } from './linter/document-checker';
import { locateFindings, type LocatedFinding } from './linter/located-finding';
import { DEFAULT_OPTIONS, type LintOptions } from './linter/options';
import { lazy } from './text/memo';
import type { Register } from './rule-kit/rule';
import { validateSettings, withSettings } from './workspace/config';
import { loadModels } from './model-store/model-files';
import { openInstalledModels } from './model-store/folder';

export type { Format, LocatedFinding as Finding };

/** The settings of .bangla-lint.json, and the format of the text: plain text unless given. */
export interface Options extends Partial<Omit<LintOptions, 'ignoredFindings' | 'teamRules'>> {
  readonly format?: Format;
}

export interface Result {
  readonly findings: readonly LocatedFinding[];
  readonly register: Register;
  /** Bangla words checked. */
  readonly words: number;
}

const checker = lazy(() => new DocumentChecker(loadModels(openInstalledModels()).models));

function prepare(text: string, { format = 'plaintext', ...settings }: Options): [string, Format, LintOptions] {
  if (typeof text !== 'string') throw new TypeError('The text must be a string.');
  if (!FORMATS.includes(format))
    throw new TypeError(`There is no format named "${format}". Use one of: ${FORMATS.join(', ')}.`);
  return [text, format, withSettings(DEFAULT_OPTIONS, validateSettings(settings))];
}

/** Checks a string with the bundled model, which the first call loads. No configuration or word list is read. */
export function check(text: string, options: Options = {}): Result {
  const prepared = prepare(text, options);
  const { findings, register, words } = checker().check(...prepared);
  return { findings: locateFindings(text, findings), register, words };
}

/** The text with every certain fix applied. */
export function fix(text: string, options: Options = {}): string {
  const prepared = prepare(text, options);
  return checker().fixAll(...prepared).text;
}
