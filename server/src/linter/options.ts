import type { RuleFile } from '../patterns/rule-file';
import type { HouseStyle, Language, Register, Severity } from '../rule-kit/rule';

export const SENSITIVITIES = ['low', 'normal', 'high'] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

/** The least confidence shown, for proposals that bring no cut-off of their own. */
export const CUTOFFS: Readonly<Record<Sensitivity, number>> = { low: 0.7, normal: 0.5, high: 0.3 };

/** The three words for "you", from the most respectful. */
export const ADDRESSES = ['আপনি', 'তুমি', 'তুই'] as const;
export type Address = (typeof ADDRESSES)[number];

export interface LintOptions extends HouseStyle {
  readonly sensitivity: Sensitivity;
  /** `auto` follows the majority of each document. */
  readonly register: Register | 'auto';
  readonly language: Language;
  readonly rules: Readonly<Record<string, Severity | 'off'>>;
  /** The project's own rules, from .bangla-lint/rules. */
  readonly teamRules: readonly RuleFile[];
  /** Accepted in every inflected form. */
  readonly words: readonly string[];
  /** The names of the Markdown fences that hold prose. */
  readonly proseFences: readonly string[];
  /** The fingerprints of findings that are not to be shown. */
  readonly ignoredFindings: readonly string[];
  /** How drafts from English say "you". */
  readonly you: Address;
  /** A project's own terms for those drafts, English to Bangla. A verb is written "to deploy". */
  readonly glossary: Readonly<Record<string, string>>;
}

export const DEFAULT_OPTIONS: LintOptions = {
  sensitivity: 'normal',
  register: 'auto',
  language: 'en',
  rules: {},
  teamRules: [],
  words: [],
  proseFences: [],
  spellingProfile: 'either',
  preferredTerms: {},
  ignoredFindings: [],
  you: 'আপনি',
  glossary: {},
};
