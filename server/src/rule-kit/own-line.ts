// A sentence cannot see that it is all of its paragraph, so the paragraph tallies that.
import type { Block } from '../formats/prose';
import type { DocumentFacts, Reporter, Sentence } from './rule';

/** In characters. */
const LONGEST_LINE = 120;

const tagFor = (sentence: string): string => `own-line:${sentence}`;

/** For a short sentence that ends in a danda. */
export function tallyOwnLine({ text }: Pick<Block, 'text'>, reporter: Reporter): void {
  if (text.length > LONGEST_LINE) return;
  const line = text.trim();
  if (line.indexOf('।') === line.length - 1) reporter.tally(tagFor(line));
}

/** Such a sentence carries on no story, and no sentence before it. */
export function isOwnLine({ text }: Sentence): (document: DocumentFacts) => boolean {
  return document => document.count(tagFor(text)) > 0;
}
