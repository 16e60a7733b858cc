import { isUtf8, transcode } from 'node:buffer';
import { open } from 'node:fs/promises';
import { formatOf, readProse } from '../formats';
import { GrowingArray } from '../ngram/growing-array';
import { RESERVED_WORDS, SENTENCE_END, SENTENCE_START } from '../ngram/vocabulary';
import { isOtherLanguage } from '../text/script';
import { isModelled, SentenceScanner } from '../text/sentences';
import { readText } from '../workspace/files';
import { Interner } from './interner';

/** A whole file of prose, or the lines of a corpus file that start within `bytes`. */
export interface CorpusPart {
  readonly path: string;
  readonly bytes?: { readonly start: number; readonly end: number };
}

export interface EncodedPart {
  /** Framed sentences, in the reader's own ids. */
  readonly tokens: Uint32Array;
  /** The offsets in `tokens` at which a blank line ended a document. */
  readonly breaks: readonly number[];
  /** The keys of the ids that this reader had not used before, in order. */
  readonly newKeys: readonly string[];
  readonly words: number;
}

const LINE_FEED = 0x0a;
const READ_AHEAD_BYTES = 1 << 16;

/** Tokenises parts of a corpus into integer ids. One lives in each thread. */
export class CorpusReader {
  private readonly interner = new Interner();
  private readonly tokens = new GrowingArray();
  private newKeys: string[] = [];
  private words = 0;

  async read({ path, bytes }: CorpusPart): Promise<EncodedPart> {
    const paragraphs = bytes
      ? (await readLines(path, bytes.start, bytes.end)).split('\n').slice(0, -1)
      : readProse(await readText(path), formatOf({ path }) ?? 'plaintext').blocks.map(block => block.text);
    this.tokens.length = this.words = 0;
    this.newKeys = [];
    const breaks: number[] = [];
    for (const paragraph of paragraphs) {
      if (bytes && paragraph.trim() === '') breaks.push(this.tokens.length);
      else if (!isOtherLanguage(paragraph)) this.encode(paragraph);
    }
    return { tokens: this.tokens.toArray(), breaks, newKeys: this.newKeys, words: this.words };
  }

  private encode(paragraph: string): void {
    const { tokens, interner } = this;
    const scanner = new SentenceScanner(paragraph);
    let sentenceStart = tokens.length;
    let wordsBefore = this.words;
    const endSentence = (): void => {
      if (this.words > wordsBefore) tokens.push(SENTENCE_END);
      else tokens.length = sentenceStart;
      sentenceStart = tokens.length;
      wordsBefore = this.words;
    };
    while (scanner.next()) {
      if (scanner.startsSentence) {
        endSentence();
        tokens.push(SENTENCE_START);
      }
      if (!isModelled(scanner.kind)) continue;
      const known = interner.size;
      // A full stop has one key as an end and another as a mark.
      const id = interner.intern(paragraph, scanner.start, scanner.end, Number(scanner.kind === 'end'));
      if (id === known) this.newKeys.push(scanner.key());
      tokens.push(RESERVED_WORDS.length + id);
      if (scanner.kind === 'word') this.words++;
    }
    endSentence();
  }
}

/** The whole lines that start in `start..end`, each ending in a line feed. */
async function readLines(path: string, start: number, end: number): Promise<string> {
  const file = await open(path);
  try {
    const lineStartFrom = async (offset: number): Promise<number> => {
      if (offset === 0) return 0;
      for (let at = offset - 1; ; at += READ_AHEAD_BYTES) {
        const { buffer, bytesRead } = await file.read(Buffer.alloc(READ_AHEAD_BYTES), 0, READ_AHEAD_BYTES, at);
        const found = buffer.indexOf(LINE_FEED);
        if (found >= 0 || bytesRead < READ_AHEAD_BYTES) return at + (found >= 0 ? found + 1 : bytesRead);
      }
    };
    const first = await lineStartFrom(start);
    const { buffer } = await file.read(Buffer.allocUnsafe((await lineStartFrom(end)) - first), { position: first });
    if (!isUtf8(buffer)) throw new Error(`${path} is not UTF-8. Convert it, or leave out --lines.`);
    const text = transcode(buffer, 'utf8', 'utf16le').toString('utf16le');
    return text === '' || text.endsWith('\n') ? text : `${text}\n`;
  } finally {
    await file.close();
  }
}
