import type { Literal } from '../formats/entries/label';
import type { Block, Entry } from '../formats/prose';
import type { Message } from '../rule-kit/rule';
import type { SourceRuleId } from '../rules/against-source';
import type { Fix, Span } from '../text/span';

/** A translated string or block, with its source. */
export interface Pair {
  /** It counts from where its entry does. */
  readonly value: Block;
  readonly source: string;
  readonly flags: readonly string[];
  readonly context?: string;
  /** If it is one of a string's plural forms. */
  readonly plural?: {
    /** The source's form for many, whose placeholders the program fills in for every form. */
    readonly source: string;
    /** It serves so few numbers that it may leave its own out. */
    readonly isSingular: boolean;
  };
  /** The plural forms or Fluent attributes of its string that the translation lacks. Only the first of them all has these. */
  readonly missingParts?: readonly string[];
  /** It is an attribute or a value that its Fluent message does not have in the source. */
  readonly isExtraPart?: boolean;
  /** If it is a block of a document. */
  readonly block?: {
    readonly kind: string;
    readonly literals: readonly Literal[];
    readonly sourceLiterals: readonly Literal[];
    /** Those of its links by reference that its document defines. */
    readonly labels: readonly string[];
    readonly sourceLabels: readonly string[];
    /** Blocks around it were added or dropped, and nothing in it shows that it belongs to this source. */
    readonly isDoubtful: boolean;
  };
}

/** What a rule finds. Offsets count from the start of the pair's value. */
export interface Problem extends Span {
  readonly rule: SourceRuleId;
  readonly message: Message;
  readonly fixes?: readonly Fix[];
  /** The name of Weblate's check for the same fault, whose `ignore-` flag hides it. */
  readonly check?: string;
}

export const wholeOf = (text: string): Span => ({ start: 0, end: text.length });

export const placeOf = ({ value }: Pair): Span => value.locate(wholeOf(value.text));

/** What only one of a translation and its source has. */
export interface Unpaired {
  /** `after` is the translation's entry that it would follow. */
  readonly missing: readonly { readonly entry: Entry; readonly after?: Entry }[];
  readonly extra: readonly Entry[];
}

/** A translation's entries, set beside its source's. */
export interface Pairing {
  /** For each entry of the translation, its pair if it has one. That stays the same object until an edit bears on it. */
  readonly byEntry: readonly (Pair | undefined)[];
  /** It costs a pass, which only `compare` needs. */
  unpaired(): Unpaired;
}
