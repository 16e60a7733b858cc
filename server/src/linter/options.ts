import type { HouseStyle, Language, Register, Severity } from '../rules/rule';

export const SENSITIVITIES = ['low', 'normal', 'high'] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

export interface LintOptions extends HouseStyle {
  readonly sensitivity: Sensitivity;
  /** `auto` follows the majority of each document. */
  readonly register: Register | 'auto';
  readonly language: Language;
  readonly rules: Readonly<Record<string, Severity | 'off'>>;
  /** Accepted in every inflected form. */
  readonly words: readonly string[];
  /** The fingerprints of findings that are not to be shown. */
  readonly ignoredFindings: readonly string[];
}

export const DEFAULT_OPTIONS: LintOptions = {
  sensitivity: 'normal',
  register: 'auto',
  language: 'en',
  rules: {},
  words: [],
  spellingProfile: 'either',
  preferredTerms: {},
  ignoredFindings: [],
};
