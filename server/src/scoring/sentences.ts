/** Some text as a model sees it. It holds only until its reader is given more. */
export interface Sentences {
  /** The model's ids of all tokens, with each sentence framed. */
  readonly ids: Uint32Array;
  /** Where each sentence's end stands among them. A token may be spelt like that too. */
  readonly ends: Uint32Array;
  textOf(sentence: number): string;
  keysOf(sentence: number): string[];
}

export interface SentenceReader {
  /** Takes whole lines of UTF-8. `name` is for errors. */
  readLines(bytes: Buffer, name: string): Sentences;
  readParagraphs(paragraphs: readonly string[]): Sentences;
}

/** Where a sentence's first word stands among the ids: after the end of the one before, and its own start. */
export function startOf({ ends }: Pick<Sentences, 'ends'>, sentence: number): number {
  return sentence === 0 ? 1 : ends[sentence - 1] + 2;
}
