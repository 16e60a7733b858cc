import type { Block, BlockKind } from '../formats/prose';
import type { WordFacts } from '../lexicon/lexicon';
import type { Word } from '../lexicon/word';
import type { SentenceScore } from '../ngram/sentence-score';
import type { Suspect } from '../ranking/detector';
import type { Parse } from '../syntax/parser/parser';
import type { Token } from '../text/sentences';
import type { Fix, Span } from '../text/span';

export const SEVERITIES = ['error', 'warning', 'information', 'hint'] as const;
export type Severity = (typeof SEVERITIES)[number];
export type Register = 'cholito' | 'sadhu';
export type Language = 'en' | 'bn';
export type Message = Readonly<Record<Language, string>>;

export type { WordFacts };

/** A sentence's score beside the threshold, and its weakest spot as an index into the tokens. */
export interface Verdict extends SentenceScore {
  readonly threshold: number;
}

export const SPELLING_PROFILES = ['either', 'bangladesh', 'west-bengal'] as const;

/** A team's own choices among forms that are all correct. */
export interface HouseStyle {
  readonly spellingProfile: (typeof SPELLING_PROFILES)[number];
  /** From a term to avoid to the term to use. */
  readonly preferredTerms: Readonly<Record<string, string>>;
}

export interface Sentence {
  /** As written. Tokens, proposals and fixes count from its start. */
  readonly text: string;
  /** Without quotation marks and emoji. */
  readonly tokens: readonly Token[];
  /** One for each token. */
  readonly words: readonly Word[];
  readonly kind: BlockKind;
  readonly style: HouseStyle;
  /** Whether what is only doubtful is shown. If not, a rule may spare itself the work. */
  readonly showsDoubts: boolean;
  facts(word: string): WordFacts;
  /** All that the lexicon and its lists know of a normalised word. */
  word(key: string): Word;
  /** How like Bangla a word looks: the mean log probability of its letters. */
  letterScore(key: string): number;
  /** How much likelier (natural log) the sentence is with `tokens[from..to)` replaced by these keys. */
  gain(from: number, to: number, keys: readonly string[]): number;
  /** How much better (natural log) its clause suits this sound-alike than the token, in the text of writers who keep the two apart. */
  preference(at: number, key: string): number;
  /** The longest run of these keys, from the first, that the corpus repeats; 4 at most. */
  attested(keys: readonly string[]): number;
  /** Undefined if the sentence is too short to score. */
  verdict(): Verdict | undefined;
  /** What the ranker finds wrong, at the chosen sensitivity. */
  suspects(): readonly Suspect[];
  /** Costs as much as checking ten sentences, so ask only to settle a doubt. Undefined for a very long sentence, or with no parser. */
  parse(): Parse | undefined;
}

/** The linter itself tallies this tag for each Bangla word. */
export const WORDS_TAG = 'words';

/** Rules tally a rare word under this and its stem. From `USES_OF_A_TERM` on, it is one of the document's terms. */
export const TERM_TAG = 'term:';
export const USES_OF_A_TERM = 3;
/** With a word after it, counts 1 if retraining learned that term or the user's lists hold it. */
export const PROJECT_TERM_TAG = 'project-term:';

/** What is known only once the whole document has been read. */
export interface DocumentFacts {
  readonly register: Register;
  /** How often the rules tallied this tag. */
  count(tag: string): number;
  /** The terms that are one slip from a word: the rare words that the document uses often, and the project's. */
  termsNear(word: string): readonly string[];
}

export interface Proposal extends Span {
  readonly message: Message;
  /** The chance that the text is wrong here. */
  readonly confidence: number;
  /** Best first, in NFC; the linter keeps three and encodes them as the document does. */
  readonly fixes: readonly Fix[];
  /** In prose the first fix is right beyond doubt. The linter decides whether it may be applied unseen. */
  readonly certain?: boolean;
  /** Asked after the cache; on false the fix is not certain after all. */
  readonly certainIn?: (document: DocumentFacts) => boolean;
  /** The least confidence at which to show it, where that is not the sensitivity's usual one. */
  readonly cutoff?: number;
  /** Any other finding within this span is taken to explain this one, which is then dropped. */
  readonly reach?: Span;
  /** Any less confident finding within this span is taken to follow from this one, and is dropped. */
  readonly explains?: Span;
  readonly verdict?: Pick<Verdict, 'score' | 'threshold'>;
  /** The pattern that found it, and its file, for `check --explain`. */
  readonly pattern?: string;
  /** Asked after the cache; the proposal is dropped on false. */
  readonly holds?: (document: DocumentFacts) => boolean;
  /** Asked after the cache; what it gives takes the proposal's place, and nothing drops it. */
  readonly revise?: (document: DocumentFacts) => Proposal | undefined;
}

export interface Reporter {
  propose(proposal: Proposal): void;
  /** Counts a tag towards `DocumentFacts.count`. A sentence votes on the register with `register:cholito` or `register:sadhu`. */
  tally(tag: string): void;
}

export interface Rule {
  readonly id: string;
  readonly severity: Severity;
  /** It objects to single words, so the user's word lists overrule it. */
  readonly lexical?: boolean;
  /** It objects to punctuation, so it has nothing to say of patterns, paths and lists of data. */
  readonly aboutMarks?: boolean;
  /** It speaks at high sensitivity only. */
  readonly isGuess?: boolean;
  /** What the rule finds and why it is wrong, for hovers and docs/rules.md. */
  readonly summary: Message;
  /** Each is a test: `wrong` gets one finding from this rule, its first fix gives `right`, and `right` gets none. */
  readonly examples: readonly {
    readonly wrong: string;
    readonly right: string;
    readonly style?: Partial<HouseStyle>;
  }[];
  /** Results are cached by the sentence's text, so they may depend on nothing else. */
  check?(sentence: Sentence, reporter: Reporter): void;
  /** For what spans sentences. Offsets count from the start of the block. */
  checkBlock?(block: Pick<Block, 'kind' | 'text' | 'followsHyphen'>, reporter: Reporter): void;
}
