import { GrowingArray } from '../ngram/growing-array';
import { SENTENCE_END, SENTENCE_START, type Vocabulary } from '../ngram/vocabulary';
import { SPACED_TOKEN, SpacedWords } from '../ngram/spaced-words';
import { detached } from '../text/detached';
import { lazy } from '../text/memo';
import { normaliseWord } from '../text/normalise';
import { toUtf16 } from '../training/part-text';
import type { SentenceReader, Sentences } from './sentences';

const LINE_FEED = 0x0a;

interface Word {
  readonly key: string;
  readonly id: number;
}

/** Each line is one sentence with spaces between its tokens, as other toolkits take it. */
export class TokenisedReader implements SentenceReader {
  private readonly spaced: SpacedWords;
  /** By their spelling: the few tokens that had to become strings. */
  private readonly words = new Map<string, Word>();
  private ids = new Uint32Array(0);
  private readonly ends = new GrowingArray();
  /** In the text. */
  private readonly lineEnds = new GrowingArray();

  constructor(private readonly vocabulary: Vocabulary) {
    this.spaced = new SpacedWords(vocabulary.data);
  }

  readLines(bytes: Buffer, name: string): Sentences {
    const isEnded = bytes.length === 0 || bytes.at(-1) === LINE_FEED;
    return this.read(toUtf16(isEnded ? bytes : Buffer.concat([bytes, Buffer.of(LINE_FEED)]), name));
  }

  readParagraphs(paragraphs: readonly string[]): Sentences {
    return this.read(Buffer.from(paragraphs.map(line => `${line.replaceAll('\n', ' ')}\n`).join(''), 'utf16le'));
  }

  private read(utf16: Buffer): Sentences {
    const { spaced, ends, lineEnds } = this;
    const units = new Uint16Array(utf16.buffer, utf16.byteOffset, utf16.length / 2);
    spaced.find(units);
    for (let index = 0; index < spaced.unknown.length; index++) {
      const token = spaced.unknown.values[index];
      spaced.ids[token] = this.wordOf(utf16.toString('utf16le', 2 * spaced.startOf(token), 2 * spaced.ends[token])).id;
    }
    // At worst each token is a line.
    if (this.ids.length <= 3 * spaced.count) this.ids = new Uint32Array(4 * spaced.count + 1);
    const length = this.frame(units);

    const text = lazy(() => utf16.toString('utf16le'));
    const lineOf = (line: number): string =>
      text().slice(line === 0 ? 0 : lineEnds.values[line - 1] + 1, lineEnds.values[line]);
    return {
      ids: this.ids.subarray(0, length),
      ends: ends.values.subarray(0, ends.length),
      textOf: line => lineOf(line).trim(),
      keysOf: line => (lineOf(line).match(SPACED_TOKEN) ?? []).map(written => this.wordOf(detached(written)).key),
    };
  }

  /** Returns the number of ids. */
  private frame(units: Uint16Array): number {
    const { ids, ends, lineEnds } = this;
    const { ids: found, ends: tokenEnds, count } = this.spaced;
    let length = 0;
    ends.length = lineEnds.length = 0;
    ids[length++] = SENTENCE_START;
    for (let token = 0; token < count; token++) {
      if (found[token] >= 0) ids[length++] = found[token];
      if (units[tokenEnds[token]] !== LINE_FEED) continue;
      ends.push(length);
      lineEnds.push(tokenEnds[token]);
      ids[length++] = SENTENCE_END;
      ids[length++] = SENTENCE_START;
    }
    return length - 1;
  }

  /** The model's own words are keys already. */
  private wordOf(written: string): Word {
    const known = this.words.get(written);
    if (known) return known;
    const key = written[0] === '<' || this.vocabulary.find(written) >= 0 ? written : normaliseWord(written);
    const word = { key, id: this.vocabulary.idOf(key) };
    this.words.set(written, word);
    return word;
  }
}
