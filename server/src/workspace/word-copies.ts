// The copies of a Word document that the command line and the editors write.
import { BijoyConverter } from '../bijoy/converter';
import type { Lexicon } from '../lexicon/lexicon';
import type { Report } from '../linter/finding';
import type { Language } from '../rule-kit/rule';
import type { WordDocument } from '../word/document';
import { FileError, readBytes, refusing } from './files';
import { type CopyKind, copyPathOf, reserveCopy } from './output-file';
import { openWordFile } from './read-document';
import { isLockFile, isOldWordFile, isWordFile, LOCK_FILE, OLD_WORD_FILE } from './word-files';

export interface CopyRequest {
  readonly path: string;
  /** By default beside the original. */
  readonly out?: string;
  /** Settles whether to write over a file that is there already. */
  mayReplace(path: string): boolean | Promise<boolean>;
  readonly lexicon: () => Lexicon;
}

async function prepare(
  { path, out, mayReplace }: CopyRequest,
  kind: CopyKind,
): Promise<{ document: WordDocument; copy: string; write: (bytes: Uint8Array) => Promise<void> }> {
  if (isLockFile(path)) throw new FileError(path, LOCK_FILE);
  if (!isWordFile(path)) throw new FileError(path, isOldWordFile(path) ? OLD_WORD_FILE : 'not a Word document (.docx)');
  const copy = out ?? copyPathOf(path, kind),
    bytes = await readBytes(path);
  if (!isWordFile(copy)) throw new FileError(copy, 'the copy is a Word document, so its name must end as one does');
  return { document: await openWordFile(bytes, path), copy, write: await reserveCopy(path, copy, mayReplace) };
}

export interface AnnotatedCopy {
  readonly path: string;
  /** Bangla words checked. */
  readonly words: number;
  readonly comments: number;
  readonly changes: number;
}

export async function writeAnnotatedCopy(
  request: CopyRequest,
  check: (text: string) => Promise<Report>,
  language: Language,
): Promise<AnnotatedCopy> {
  const { document, copy, write } = await prepare(request, 'annotated');
  const { annotateDocument, DocumentText } = await import('../word');
  const read = await DocumentText.of(document, request.lexicon);
  const { findings, words } = await check(read.text);
  const { bytes, changes } = await annotateDocument(document, read, findings, language).catch(refusing(request.path));
  await write(bytes);
  return { path: copy, words, comments: findings.length, changes };
}

export interface UnicodeCopy {
  readonly path: string;
  /** Those that had Bijoy. */
  readonly paragraphs: number;
}

export async function writeUnicodeCopy(
  request: CopyRequest,
  font?: string,
  onlyIfChanged = false,
): Promise<UnicodeCopy> {
  const { document, copy, write } = await prepare(request, 'unicode');
  const { convertDocument } = await import('../word');
  const { bytes, paragraphs } = await convertDocument(document, new BijoyConverter(request.lexicon), font);
  if (paragraphs > 0 || !onlyIfChanged) await write(bytes);
  return { path: copy, paragraphs };
}
