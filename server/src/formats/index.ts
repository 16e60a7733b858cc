import { readMarkdown } from './markdown';
import { readPlainText } from './plain-text';
import type { Prose } from './prose';

export type Format = 'plaintext' | 'markdown';

/** The format of a document, or undefined if it is of no kind that is checked. */
export function formatOf({ languageId, path = '' }: { languageId?: string; path?: string }): Format | undefined {
  if (languageId === 'markdown' || /\.(?:md|markdown)$/i.test(path)) return 'markdown';
  return languageId === 'plaintext' || /\.txt$/i.test(path) ? 'plaintext' : undefined;
}

export function readProse(text: string, format: Format = 'plaintext'): Prose {
  return format === 'markdown' ? readMarkdown(text) : readPlainText(text);
}

export const FORMATS: readonly Format[] = ['plaintext', 'markdown'];

/** A quick look for Bangla, as letters, escapes or character references, so that other files cost no parsing. */
export function mayHoldBangla(text: string): boolean {
  return /[\u0985-\u09b9\u09dc-\u09df]|\\u\{?0?9[89a-f]|&#(?:x0?9[89a-f]|2[45]\d\d)/i.test(text);
}
