import { GrowingArray } from '../ngram/growing-array';
import { renumber, RESERVED_WORDS, SENTENCE_END, type Vocabulary } from '../ngram/vocabulary';
import { decodeLines } from '../training/part-text';
import { SentenceEncoder } from '../training/sentence-encoder';
import { type SentenceReader, type Sentences, startOf } from './sentences';

/** Cuts prose into sentences and tokens. Each distinct token is normalised and looked up only once. */
export class ProseSentenceReader implements SentenceReader {
  private readonly encoder = new SentenceEncoder();
  /** These two go by the encoder's ids. */
  private readonly keys: string[] = [...RESERVED_WORDS];
  private readonly modelIds = new GrowingArray();

  constructor(private readonly vocabulary: Vocabulary) {
    RESERVED_WORDS.forEach((_, id) => this.modelIds.push(id));
  }

  readLines(bytes: Buffer, name: string): Sentences {
    return this.readParagraphs(decodeLines(bytes, name));
  }

  readParagraphs(paragraphs: readonly string[]): Sentences {
    const { encoder, keys, modelIds } = this;
    const texts: string[] = [];
    encoder.clear();
    for (const paragraph of paragraphs) encoder.encode(paragraph, texts);
    for (const key of encoder.newKeys) {
      keys.push(key);
      modelIds.push(this.vocabulary.idOf(key));
    }
    const written = encoder.tokens.values,
      ids = encoder.tokens.toArray(),
      ends = new Uint32Array(texts.length);
    renumber(ids, modelIds.values);
    for (let sentence = 0, at = 0; sentence < ends.length; at++)
      if (written[at] === SENTENCE_END) ends[sentence++] = at;
    return {
      ids,
      ends,
      textOf: sentence => texts[sentence],
      keysOf: sentence => Array.from(written.subarray(startOf({ ends }, sentence), ends[sentence]), id => keys[id]),
    };
  }
}
