import type { TextDocument } from 'vscode-languageserver-textdocument';
import { formatOf, ProseReader } from '../formats';
import { pathOf } from './uris';

const readers = new WeakMap<TextDocument, ProseReader | undefined>();

/** The one reader that all features share for a document; undefined if it is of no known kind. */
export function readerOf(document: TextDocument): ProseReader | undefined {
  if (!readers.has(document)) {
    const format = formatOf({ languageId: document.languageId, path: pathOf(document.uri) });
    readers.set(document, format && new ProseReader(format));
  }
  return readers.get(document);
}
