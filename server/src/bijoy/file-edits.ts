import { type Format, readProse } from '../formats';
import { isCode, isTable } from '../formats/detect';
import type { ReadingOptions } from '../formats/prose';
import type { Fix } from '../text/span';
import { BlockText } from './block-text';
import type { BijoyConverter } from './converter';

/** A Bangla letter that is out of use. */
const MASK = 'ঌ';
/** A bar that ends a word is a danda, and no border of a cell. */
const DANDA = /^\|(?![\w|])/;
/** Escapes cut a word into pieces too short to be masked, so what lies between two of Bijoy's দ may still read as code. */
const ESCAPED_BIJOY = /^`.*\\u202[01]/;

/**
 * Readers look for Bangla, and take some of Bijoy's glyphs for markup. So they are given a copy of the same length, in which
 * each word that is likely Bijoy is a row of Bangla letters.
 */
function masked(text: string, format: Format, converter: BijoyConverter): string {
  let copy = '';
  for (let { start, end } of converter.likelyWords(text)) {
    if (isCode(format)) {
      // There it may open or close a string.
      if (text[start] === '`') start++;
      if (text[end - 1] === '`' && end > start) end--;
    }
    if (!isTable(format) && DANDA.test(text.slice(end, end + 2))) end++;
    copy += text.slice(copy.length, start) + MASK.repeat(end - start);
  }
  return copy + text.slice(copy.length);
}

/** The edits that convert the prose of a file, and leave its keys, code, numbers and markup. Its format must be loaded. */
export function editsOfFile(text: string, format: Format, converter: BijoyConverter, options?: ReadingOptions): Fix[] {
  if (format === 'plaintext' || format === 'unknown') return converter.edits(text, 'plain');
  const prose = new BlockText(text, (shown, written) => shown === MASK || ESCAPED_BIJOY.test(written));
  for (const block of readProse(masked(text, format, converter), format, options).blocks) prose.add(block);
  // One block may lie within another, as a footnote does.
  return prose.inSource(converter.edits(prose.text, 'plain')).sort((a, b) => a.start - b.start);
}
