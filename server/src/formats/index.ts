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
