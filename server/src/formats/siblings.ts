/** Where one element ends and the next begins, between two letters. */
const SEAM =
  /(?<=[\u0980-\u09ff])((?:<\/\w[^<>]{0,40}>){1,9}(?:<\w[^<>]{0,1000}>){1,9})(?=[\u0985-\u09b9\u09dc-\u09df])/;
/** A page seldom sets these apart. Editors such as Word's write spans with a style, and often end one inside a word. */
const FORMATTING =
  /^(?:<\/?(?:b|i|u|s|em|strong|mark)>|<\/(?:font|span)>|<(?:font|span) (?![^>]*(?:class|display|float|margin|padding))[^>]*>)+$/i;

/**
 * Whether letters that run on from one element into the next may be several words, which only the page's styles could tell.
 * Across mere formatting that takes words on all sides; across other elements, on one.
 */
export function mayBeSeveralWords(source: string, isWord: (letters: string) => boolean): boolean {
  const pieces = source.split(SEAM);
  if (pieces.length === 1) return false;
  const sides = pieces.filter((_, index) => index % 2 === 0).map(side => side.replace(/<[^<>]*>/g, ''));
  const isFormatting = pieces.every((seam, index) => index % 2 === 0 || FORMATTING.test(seam));
  return sides.some(side => /\s/.test(side)) || (isFormatting ? sides.every(isWord) : sides.some(isWord));
}
