import type { Block, BlockKind } from '../formats/prose';
import type { Token } from '../text/sentences';
import type { Fix, Span } from '../text/span';

export type Severity = 'error' | 'warning' | 'information' | 'hint';
export type Register = 'cholito' | 'sadhu';
export type Language = 'en' | 'bn';
export type Message = Readonly<Record<Language, string>>;

/** What the corpus says about a normalised word. Rates are per million words, and 0 for a word never seen. */
export interface WordFacts {
  readonly edited: number;
  readonly informal: number;
  readonly sadhu: number;
  /** Bits of `PartOfSpeech`; 0 unless the word is a dictionary headword. */
  readonly partsOfSpeech: number;
}

export const PartOfSpeech = { noun: 1, adjective: 2, verb: 4, pronoun: 8, particle: 16, adverb: 32 } as const;

export interface Sentence {
  /** As written. Tokens, proposals and fixes count from its start. */
  readonly text: string;
  /** Without quotation marks and emoji. */
  readonly tokens: readonly Token[];
  readonly kind: BlockKind;
  facts(word: string): WordFacts;
  /** How much likelier (natural log) the sentence is with `tokens[from..to)` replaced by these keys. */
  gain(from: number, to: number, keys: readonly string[]): number;
  /** The longest run of these keys, from the first, that the corpus repeats; 4 at most. */
  attested(keys: readonly string[]): number;
}

/** What is known only once the whole document has been read. */
export interface DocumentFacts {
  readonly register: Register;
  /** How often the rules tallied this tag. */
  count(tag: string): number;
}

export interface Proposal extends Span {
  readonly message: Message;
  /** The chance that the text is wrong here. */
  readonly confidence: number;
  /** Best first, in NFC; the linter keeps three and encodes them as the document does. */
  readonly fixes: readonly Fix[];
  /** The first fix is safe to apply unseen. */
  readonly certain?: boolean;
  /** Asked after the cache; the proposal is dropped on false. */
  readonly holds?: (document: DocumentFacts) => boolean;
}

export interface Reporter {
  propose(proposal: Proposal): void;
  /** Counts a tag towards `DocumentFacts.count`. A sentence votes on the register with `register:cholito` or `register:sadhu`. */
  tally(tag: string): void;
}

export interface Rule {
  readonly id: string;
  readonly severity: Severity;
  /** What the rule finds and why it is wrong, for hovers and docs/rules.md. */
  readonly summary: Message;
  /** Each is a test: `wrong` gets one finding from this rule, its first fix gives `right`, and `right` gets none. */
  readonly examples: readonly { readonly wrong: string; readonly right: string }[];
  /** Results are cached by the sentence's text, so they may depend on nothing else. */
  check?(sentence: Sentence, reporter: Reporter): void;
  /** For what spans sentences. Offsets count from the start of the block. */
  checkBlock?(block: Pick<Block, 'kind' | 'text'>, reporter: Reporter): void;
}
