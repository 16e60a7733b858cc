import type { Word, Words } from '../lexicon/word';
import type { LanguageModel } from '../ngram/language-model';
import type { Reading } from '../ngram/reading';
import type { Token } from '../text/sentences';

/** The sentence in hand, as the bundled models see it. Reused from sentence to sentence. */
export class Evidence {
  text = '';
  tokens: readonly Token[] = [];
  words: readonly Word[] = [];
  ids: readonly number[] = [];
  /** Words, endings and clusters. */
  readonly readings: readonly Reading[];

  constructor(readonly language: LanguageModel, readonly dictionary: Words) {
    this.readings = language.newReadings();
  }

  read(text: string, tokens: readonly Token[]): void {
    this.text = text;
    this.tokens = tokens;
    this.words = tokens.map(token => this.dictionary.get(token.key));
    this.ids = this.words.map(word => word.id);
    for (const reading of this.readings) reading.read(this.ids);
  }
}
