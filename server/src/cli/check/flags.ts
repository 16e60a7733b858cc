import type { Format } from '../../formats';
import type { LintOptions } from '../../linter/options';

export const OUTPUT_FORMATS = ['text', 'json', 'sarif', 'github'] as const;

export interface CheckFlags extends Partial<Pick<LintOptions, 'sensitivity' | 'register' | 'language'>> {
  readonly format: (typeof OUTPUT_FORMATS)[number];
  readonly inputFormat?: Format;
  readonly proseFence?: readonly string[];
  readonly stdinFilename?: string;
  readonly skipUnknown?: boolean;
  readonly fix?: boolean;
  readonly dryRun?: boolean;
  readonly maxWarnings: number;
  /** A word, or true for every finding. */
  readonly explain?: string | true;
  readonly baseline?: string;
  readonly writeBaseline?: string;
  readonly summary?: boolean;
  /** The ids of the rules to keep to. */
  readonly rule?: readonly string[];
  /** A Git revision. */
  readonly changed?: string;
  readonly cache?: boolean;
}
