import { GrowingArray } from '../ngram/growing-array';
import { RESERVED_WORDS, SENTENCE_END, SENTENCE_START } from '../ngram/vocabulary';
import { detached } from '../text/detached';
import { isOtherLanguage } from '../text/script';
import { isModelled, SentenceScanner } from '../text/sentences';
import { Interner } from './interner';

/** Turns text into framed sentences of its own ids: the reserved ones, then one for each distinct token as written. */
export class SentenceEncoder {
  readonly tokens = new GrowingArray();
  /** The keys of the ids first used since `clear`, in order. */
  newKeys: string[] = [];
  /** The Bangla words encoded since `clear`. */
  words = 0;
  private readonly interner = new Interner();

  /** Forgets the sentences and keeps the ids. */
  clear(): void {
    this.tokens.length = this.words = 0;
    this.newKeys = [];
  }

  /** Sentences without a Bangla word are left out. The text of each of the others is added to `texts`. */
  encode(paragraph: string, texts?: string[]): void {
    if (isOtherLanguage(paragraph)) return;
    const { tokens, interner } = this;
    const scanner = new SentenceScanner(paragraph);
    let firstToken = tokens.length;
    let start = 0;
    let words = 0;
    for (;;) {
      const { end } = scanner;
      const goesOn = scanner.next();
      if (!goesOn || scanner.startsSentence) {
        if (words === 0) tokens.length = firstToken;
        else {
          tokens.push(SENTENCE_END);
          texts?.push(paragraph.slice(start, end));
          this.words += words;
        }
        if (!goesOn) return;
        firstToken = tokens.length;
        start = scanner.start;
        words = 0;
        tokens.push(SENTENCE_START);
      }
      if (!isModelled(scanner.kind)) continue;
      const known = interner.size;
      // A full stop has one key as an end and another as a mark.
      const id = interner.intern(paragraph, scanner.start, scanner.end, Number(scanner.kind === 'end'));
      if (id === known) this.newKeys.push(detached(scanner.key()));
      tokens.push(RESERVED_WORDS.length + id);
      if (scanner.kind === 'word') words++;
    }
  }
}
