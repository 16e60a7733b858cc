import type { Lexicon } from '../lexicon/lexicon';
import type { WordDocument } from '../word/document';
import type { Place } from '../word/place';
import { decodeText, FileError, readBytes, refusing } from './files';
import { isWordFile, refusalOfWordFile } from './word-files';

/** What is checked of a file. */
export interface Content {
  readonly text: string;
  /** Of a Word document's paragraphs. Its text is not the file's own, and must never be written in its place. */
  readonly places?: readonly Place[];
}

export async function openWordFile(bytes: Buffer, path: string): Promise<WordDocument> {
  const refusal = refusalOfWordFile(bytes, true);
  if (refusal) throw new FileError(path, refusal);
  return (await import('../word')).openDocument(bytes).catch(refusing(path));
}

/** The lexicon is asked for only if the document has Bijoy in it. */
export async function wordContent(bytes: Buffer, path: string, lexicon?: () => Lexicon): Promise<Required<Content>> {
  const [document, { DocumentText }] = await Promise.all([openWordFile(bytes, path), import('../word')]);
  const { text, places } = await DocumentText.of(document, lexicon);
  return { text, places };
}

/** For whoever only reads: a text file, or the text of a Word document. Anything else is refused with a `FileError`. */
export async function readDocument(path: string): Promise<Content> {
  const bytes = await readBytes(path);
  return isWordFile(path) ? wordContent(bytes, path) : { text: decodeText(bytes, path) };
}

/** Sets apart the files that `readDocument` refuses, each with its reason. If it refuses them all, so does this. */
export async function sortOutUnreadable(
  paths: readonly string[],
): Promise<{ readable: string[]; unreadable: string[] }> {
  const readable: string[] = [],
    errors: FileError[] = [];
  for (const path of paths)
    await readDocument(path).then(
      () => readable.push(path),
      (error: FileError) => errors.push(error),
    );
  if (readable.length === 0 && errors.length > 0) throw errors[0];
  return { readable, unreadable: errors.map(({ message }) => message) };
}
