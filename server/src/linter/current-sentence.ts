import type { BlockKind } from '../formats/prose';
import type { WordFacts } from '../lexicon/lexicon';
import type { Word } from '../lexicon/word';

import { choiceOf, cuesAt, preferenceFor } from '../ranking/company';
import { Evidence } from '../ranking/evidence';
import type { Suspect } from '../ranking/detector';
import { type Judgement, Ranker } from '../ranking/ranker';
import { wordsOfStyle } from '../rule-kit/house-style/variants';
import type { HouseStyle, Sentence, Verdict } from '../rule-kit/rule';
import type { Parse } from '../syntax/parser/parser';
import { MAX_PIECE } from '../syntax/parser/pieces';

import type { Token } from '../text/sentences';
import { acceptedWords } from './accepted-words';
import { SentenceJudge } from './judge';
import type { Models } from './models';
import { CUTOFFS, type LintOptions, SENSITIVITIES } from './options';
import { DOUBTFUL } from '../rule-kit/proposals';

/** As a log count. A rarer word may be a slip that the corpus repeats. */
const MIN_PRINTED = Math.log(6);

/** What the rules see of the sentence in hand. Reused from sentence to sentence, so a rule must not keep it. */
export class CurrentSentence implements Sentence {
  text = '';
  tokens: readonly Token[] = [];
  words: readonly Word[] = [];
  kind: BlockKind = 'paragraph';
  readonly style: HouseStyle;
  readonly showsDoubts: boolean;
  private readonly evidence: Evidence;
  private readonly judge: SentenceJudge;
  private readonly ranker: Ranker;
  private suspected?: readonly Suspect[];
  private parsed?: Parse;
  /** Whether the user's lists or house style hold this word, or its stem. */
  readonly isAccepted: (word: string) => boolean;

  constructor(
    private readonly models: Models,
    options: LintOptions,
  ) {
    this.evidence = new Evidence(models.bundled);
    const level = SENSITIVITIES.indexOf(options.sensitivity);
    this.ranker = new Ranker(models.bundled.ranker, level);
    this.judge = new SentenceJudge(models, this.evidence, level);
    this.isAccepted = acceptedWords(options.words.concat(wordsOfStyle(options)));
    this.style = options;
    this.showsDoubts = DOUBTFUL >= CUTOFFS[options.sensitivity];
  }

  read(text: string, tokens: readonly Token[], kind: BlockKind): void {
    this.text = text;
    this.tokens = tokens;
    this.kind = kind;
    this.suspected = undefined;
    this.parsed = undefined;
    this.evidence.read(text, tokens);
    this.words = this.evidence.words;
  }

  facts(word: string): WordFacts {
    return this.models.bundled.words.lexicon.facts(word);
  }

  word(key: string): Word {
    return this.evidence.dictionary.get(key);
  }

  letterScore(key: string): number {
    return this.evidence.dictionary.lexicon.shape(key).total / (key.length + 1);
  }

  /** What each detector makes of a token, for `check --explain`. */
  judgementsAt(at: number): Judgement[] {
    return this.ranker.judgementsAt(this.evidence, at);
  }

  gain(from: number, to: number, keys: readonly string[]): number {
    return this.evidence.byWord.gain(from, to, this.idsOf(keys));
  }

  preference(at: number, key: string): number {
    const { companyWeights, dictionary, ids, words } = this.evidence;
    const [meant, written] = [dictionary.get(key), words[at]].map(word => choiceOf(word.id, word.key));
    return preferenceFor(companyWeights, meant, written, cuesAt(ids, at, dictionary.clusters));
  }

  attested(keys: readonly string[]): number {
    return this.models.bundled.language.attested(this.idsOf(keys));
  }

  verdict(): Verdict | undefined {
    return this.judge.verdict();
  }

  suspects(): readonly Suspect[] {
    return (this.suspected ??= this.ranker.suspects(this.evidence).filter(suspect => !this.judge.excuses(suspect)));
  }

  parse(): Parse | undefined {
    return this.tokens.length > MAX_PIECE
      ? undefined
      : (this.parsed ??= this.models.bundled.parser?.().parse(this.text, this.tokens));
  }

  /** Whether the word is known to be right: edited text prints it, a dictionary has it, or the user accepts it. */
  isWord(key: string): boolean {
    const word = this.evidence.dictionary.get(key);
    return word.isInDictionary || word.edited >= MIN_PRINTED || this.isAccepted(key);
  }

  private idsOf(keys: readonly string[]): number[] {
    return keys.map(key => this.evidence.dictionary.get(key).id);
  }
}
