import { hasBangla, OPAQUE } from '../text/script';
import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { mayHoldBangla } from './detect';
import type { Escape } from './mapped-block';
import type { Block } from './prose';

/** Eight digits follow \U in C and Python, and four in Apple's .strings. */
const BACKSLASH_ESCAPE =
  /\\(?:u\{[\da-fA-F]{1,6}\}|U00[01][\da-fA-F]{5}|[uU][\da-fA-F]{4}|x[\da-fA-F]{2}|\n[ \t]*|[ -~])/g;
const CONTROLS: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

function unescape(written: string): string {
  const [, letter] = written;
  if (letter === '\n') return '';
  if (written.length === 2) return CONTROLS[letter] ?? (/[\w(]/.test(letter) ? OPAQUE : letter);
  const code = parseInt(written.slice(2).replace('{', ''), 16);
  return code <= 0x10ffff ? String.fromCodePoint(code) : OPAQUE;
}

/** A fix must not end its string, and spells Bangla in \u escapes where the string does. */
export function escapeLike(written: string): Escape {
  const ascii = !hasBangla(written) && mayHoldBangla(written),
    upperCase = /\\[uU]09(?:[A-F]|\d[A-F])/.test(written),
    prefix = written.includes('\\U09') ? '\\U' : '\\u';
  const hex = (letter: string): string => letter.charCodeAt(0).toString(16).padStart(4, '0');
  return text => {
    if (/["'`\\\p{Cc}]/u.test(text)) return undefined;
    return ascii
      ? text.replace(/[^ -~]/g, letter => prefix + (upperCase ? hex(letter).toUpperCase() : hex(letter)))
      : text;
  };
}

/** Adds the inside of a string with C-style escapes. */
export function addUnescaped(builder: BlockBuilder, span: Span): void {
  builder.rewrite(span, BACKSLASH_ESCAPE, unescape);
}

/** The value of a string that is written as one or more quoted parts, given the inside of each. */
export function unquote(source: string, parts: readonly Span[]): Block {
  const builder = new BlockBuilder(source, escapeLike(source.slice(parts[0]?.start ?? 0, parts.at(-1)?.end ?? 0)));
  for (const part of parts) addUnescaped(builder, part);
  return builder.take('fragment');
}

/** A quoted token without its quotes; the closing one may not have been typed yet. */
export function insideQuotes(source: string, { start, end }: Span): Span {
  return { start: start + 1, end: end > start + 1 && source[end - 1] === source[start] ? end - 1 : end };
}
