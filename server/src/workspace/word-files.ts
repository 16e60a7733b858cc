import { basename } from 'node:path';
import { formatOf } from '../formats/detect';

export const OLD_WORD_FILE = 'an old Word file (.doc), which cannot be read; save it as .docx';
export const LOCK_FILE = 'no document, but the lock that Word keeps beside an open one';
const ENCRYPTED = 'an encrypted Word document; save a copy without its password';
const NOT_NAMED = 'a Word document, which is read only from a file whose name ends in .docx';

/** Both an old document and an encrypted one are compound files, which list the names of their streams in UTF-16. */
const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');

export const isWordFile = (path: string): boolean => formatOf({ path }) === 'docx';
export const isOldWordFile = (path: string): boolean => /\.doc$/i.test(path) && !isLockFile(path);

export function isLockFile(path: string): boolean {
  return basename(path).startsWith('~$') && (isWordFile(path) || /\.doc$/i.test(path));
}

/** Why these bytes cannot be read, if they are a Word file from before .docx, with a password, or under another name. */
export function refusalOfWordFile(bytes: Buffer, isNamedAsWord: boolean): string | undefined {
  if (!isNamedAsWord && bytes.includes('PK\x03\x04') && bytes.includes('word/document.xml')) return NOT_NAMED;
  if (!bytes.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE)) return undefined;
  const hasStream = (name: string): boolean => bytes.includes(name, 0, 'utf16le');
  if (!isNamedAsWord) return hasStream('WordDocument') ? OLD_WORD_FILE : undefined;
  return hasStream('EncryptedPackage') ? ENCRYPTED : OLD_WORD_FILE;
}
