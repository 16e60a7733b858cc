import { inflectionsOf } from './inflection';

/** A label without the mark that GTK (_), Qt and Windows (&) or LibreOffice (~) puts before its access key. */
export interface KeyedLabel {
  readonly text: string;
  /** Bangla has no Latin letter to mark, so translators add the key in brackets: খুলুন (_O). */
  readonly restore: (bangla: string) => string;
}

const MARKED = /(?<=^|\s)([A-Za-z]{0,30})([_&~])([A-Za-z]{1,30})(?=$|[\s:?!…,]|\.(?!\w))/;

/** Undefined for any other use of these signs: user_name, R&D, _emphasis_. */
export function keyedLabel(text: string, isListed: (word: string) => boolean): KeyedLabel | undefined {
  const match = text.match(/[_&~](?!\s)|_/g)?.length === 1 && /^\s*[_&~]?[A-Z]/.test(text) && MARKED.exec(text);
  if (!match) return undefined;
  const [, before, mark, after] = match;
  const isWord = (part: string): boolean =>
    [part.toLowerCase(), ...inflectionsOf(part.toLowerCase()).map(({ lemma }) => lemma)].some(isListed);
  const isName = before.length > 1 && after.length > 1 && isWord(before) && isWord(after);
  if (isName || !isWord(before + after)) return undefined;
  return {
    text: text.replace(MARKED, '$1$3'),
    restore: bangla => bangla.replace(/(?:\.{3}|…|:)?\s*$/, end => ` (${mark}${after[0].toUpperCase()})${end}`),
  };
}
