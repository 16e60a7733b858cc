// A .rules file once it has been read: plain data, which the build stores as JSON and threads can pass. See docs/patterns.md.
import type { Language, Message, Register, Severity } from '../rule-kit/rule';
import type { Changeable, Edge, Feature, ReadingFeature } from './features';

/** The feature has one of these values, or one from these classes. */
export interface Condition {
  readonly feature: Feature;
  readonly values: readonly string[];
  readonly classes: readonly string[];
  /** `none` is written !case:genitive, and holds if no reading is so. `other` is case:!genitive, and asks for a reading that is not. */
  readonly negation?: 'none' | 'other';
}

/** From `min` to `max` tokens that each meet all conditions, or an edge between two tokens. */
export interface Step {
  readonly capture?: string;
  readonly edge?: Edge;
  readonly conditions: readonly Condition[];
  readonly min: number;
  readonly max: number;
  /** It takes as few tokens as it can, and not as many. */
  readonly isSkip?: boolean;
}

export type Sequence = readonly Step[];

/** A literal, or a captured word or one of its features, perhaps looked up in a table. */
export type Value =
  | { readonly literal: string }
  | { readonly capture: string; readonly feature?: ReadingFeature; readonly table?: string };

/** What stands between braces: a value, with changes to its features and then to its letters. */
export interface Slot {
  readonly value: Value;
  readonly changes: readonly (readonly [Changeable, Value])[];
  /** Both have their wildcards in the same places: *তম and *. */
  readonly rewrite?: readonly [from: string, to: string];
}

/** Text, and slots of which the first that gives anything counts. */
export type Template = readonly (string | readonly Slot[])[];

/** In a message, this name stands for the text of the first fix. */
export const FIX = 'fix';

/** From the first of these captures to the second. */
export type Range = readonly [first: string, last: string];

export interface FixRecipe {
  /** Without one, what is underlined. */
  readonly target?: Range;
  /** Without one, the target is deleted with its space. */
  readonly template?: Template;
}

export interface Comparison {
  readonly left: Value;
  readonly right: Value;
  readonly equal: boolean;
}

export interface Example {
  readonly text: string;
  readonly line: number;
}

export interface Exception {
  readonly name: string;
  readonly sequence: Sequence;
  readonly accepted: readonly Example[];
}

export interface Pattern {
  readonly name: string;
  readonly sequences: readonly Sequence[];
  readonly comparisons: readonly Comparison[];
  readonly exceptions: readonly Exception[];
  /** Without one, the whole match. */
  readonly underline?: Range;
  readonly fixes: readonly FixRecipe[];
  readonly likeliestFirst?: boolean;
  /** How much likelier (natural log) the first fix must make the sentence. */
  readonly gain?: number;
  readonly register?: Register;
  readonly confidence: number;
  readonly message: Readonly<Record<Language, Template>>;
  readonly examples: readonly { readonly wrong: Example; readonly right?: Example }[];
  readonly accepted: readonly Example[];
}

/** A pattern without its examples. */
export interface RunnablePattern extends Omit<Pattern, 'examples' | 'accepted' | 'exceptions'> {
  readonly exceptions: readonly Pick<Exception, 'sequence'>[];
}

export interface RuleFile {
  readonly id: string;
  /** The file's, without its ending. */
  readonly name: string;
  /** Missing if the file only adds patterns to a rule that is written in code. */
  readonly declaration?: { readonly severity: Severity; readonly summary: Message };
  readonly classes: readonly (readonly [name: string, members: readonly string[]])[];
  readonly tables: readonly (readonly [name: string, rows: readonly (readonly [string, readonly string[]])[]])[];
  readonly patterns: readonly Pattern[];
}

/** Something wrong with a rule file. Lines count from 1. */
export interface Mistake {
  readonly line: number;
  readonly message: Message;
}

export const RULE_FILE_ENDING = '.rules';

/** They bound the work for each token, whoever wrote the file. */
export const LIMITS = {
  steps: 12,
  repeats: 30,
  conditions: 8,
  alternatives: 100,
  wordLength: 60,
  lineLength: 2000,
  linesOfAKind: 20,
};
