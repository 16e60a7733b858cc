import type { CorpusPart } from './corpus-parts';
import { paragraphsOf } from './part-text';
import type { SentenceEncoder } from './sentence-encoder';

export interface EncodedPart {
  /** Framed sentences, in the encoder's own ids. */
  readonly tokens: Uint32Array;
  /** The offsets in `tokens` at which a blank line ended a document. */
  readonly breaks: readonly number[];
  /** The keys of the ids that this encoder had not used before, in order. */
  readonly newKeys: readonly string[];
  readonly words: number;
}

export async function readPart(part: CorpusPart, encoder: SentenceEncoder): Promise<EncodedPart> {
  const paragraphs = await paragraphsOf(part);
  encoder.clear();
  const breaks: number[] = [];
  for (const paragraph of paragraphs) {
    if (part.bytes && paragraph.trim() === '') breaks.push(encoder.tokens.length);
    else encoder.encode(paragraph);
  }
  return { tokens: encoder.tokens.toArray(), breaks, newKeys: encoder.newKeys, words: encoder.words };
}
