import { lazy, memoise } from '../text/memo';
import { Reading } from '../ngram/reading';
import { NgramTable } from '../ngram/table';
import type { Vocabulary } from '../ngram/vocabulary';
import {
  LETTER_SYMBOLS,
  letterSymbol,
  type LexiconData,
  LISTED,
  logCount,
  NEIGHBOURS,
  PART_OF_SPEECH_BITS,
} from './lexicon-data';
import { NearWords } from './near-words';
import { SlipSearch } from './slip-search';
import { mayHold, wordHash } from './word-filter';

/** What the corpus says about a normalised word. Rates are per million words, and 0 for a word seen less than thrice. */
export interface WordFacts {
  readonly edited: number;
  readonly informal: number;
  readonly sadhu: number;
  /** Bits of `PartOfSpeech`; 0 unless the word is a dictionary headword. */
  readonly partsOfSpeech: number;
}

type Tally = 'edited' | 'technical' | 'informal' | 'classic' | 'sadhu' | 'documents' | 'editedApart';

/** There is far less technical text than there are people who write it. */
const TECHNICAL_WEIGHT = 2;
const INFORMAL_WEIGHT = 0.07;
const UNSEEN_USES = 0.2;
/** By the code of a count. */
const USES = Float64Array.from({ length: 256 }, (_, code) => Math.expm1(logCount(code)));

const UNSEEN: WordFacts = { edited: 0, informal: 0, sadhu: 0, partsOfSpeech: 0 };

export class Lexicon {
  private readonly letters: Reading;
  /** By the `letterSymbol` that they start with. */
  private readonly longWords = new Array<NearWords | undefined>(LETTER_SYMBOLS);

  constructor(
    readonly data: LexiconData,
    readonly vocabulary: Vocabulary,
  ) {
    this.letters = new Reading({ table: new NgramTable(data.letters) });
  }

  readonly slipSearch = lazy(() => new SlipSearch(this.data, this.vocabulary));

  readonly facts = memoise((word: string): WordFacts => {
    const id = this.vocabulary.find(word);
    const { edited, informal, sadhu, millionsOfWords } = this.data;
    if (id < 0) return UNSEEN;
    return {
      edited: USES[edited[id]] / millionsOfWords.edited,
      informal: USES[informal[id]] / millionsOfWords.informal,
      sadhu: USES[sadhu[id]] / millionsOfWords.sadhu,
      partsOfSpeech: this.flags(id) & PART_OF_SPEECH_BITS,
    };
  });

  /** log(1 + count); the id -1 counts 0. */
  count(tally: Tally, id: number): number {
    return id < 0 ? 0 : logCount(this.data[tally][id]);
  }

  flags(id: number): number {
    return id < 0 ? 0 : this.data.flags[id];
  }

  /** How well established a word is, as a log count in edited text. Blogs hold many misspellings, so they count for little. */
  standing(id: number): number {
    if (id < 0) return Math.log(UNSEEN_USES);
    const { edited, technical, informal, classic, flags } = this.data;
    const unedited = USES[informal[id]] + USES[classic[id]],
      base = (flags[id] & PART_OF_SPEECH_BITS) === 0 ? UNSEEN_USES : 1;
    return Math.log(USES[edited[id]] + TECHNICAL_WEIGHT * USES[technical[id]] + INFORMAL_WEIGHT * unedited + base);
  }

  /** The long words with the same first letter that are two slips away at most. */
  longWordsNear(word: string): string[] {
    const symbol = letterSymbol(word.charCodeAt(0));
    return (this.longWords[symbol] ??= this.longWordsWith(symbol)).within(2, word);
  }

  private longWordsWith(symbol: number): NearWords {
    const { starts, masks, ids } = this.data.long,
      first = starts[symbol];
    // The same few thousand pass the masks again and again.
    const spelt = new Array<string | undefined>(starts[symbol + 1] - first);
    return new NearWords({
      masks: masks.subarray(first, starts[symbol + 1]),
      lengthAt: index => this.vocabulary.lengthOf(ids[first + index]),
      wordAt: index => (spelt[index] ??= this.vocabulary.wordOf(ids[first + index])),
    });
  }

  /** Flags by spelling, which also covers listed words that the corpus lacks. */
  flagsOf(word: string): number {
    const id = this.vocabulary.find(word);
    return id >= 0 ? this.data.flags[id] : LISTED * Number(mayHold(this.data.rareListed, wordHash(word)));
  }

  /** The words that most often stand on one side of a word; none for a rare word. */
  neighbours(side: 'followers' | 'leaders', id: number): Uint16Array {
    return this.data[side].subarray(id * NEIGHBOURS, (id + 1) * NEIGHBOURS);
  }

  /** How like Bangla a word looks: the log probability of all its letters, and of the least likely one. */
  readonly shape = memoise((word: string): { total: number; worst: number } => {
    const symbols: number[] = [];
    for (let at = 0; at < word.length; at++) symbols.push(letterSymbol(word.charCodeAt(at)));
    this.letters.read(symbols);
    let total = 0;
    let worst = 0;
    for (let at = 0; at <= word.length; at++) {
      total += this.letters.forward(at);
      worst = Math.min(worst, this.letters.forward(at));
    }
    return { total, worst };
  });
}
