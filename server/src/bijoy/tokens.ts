import { BIJOY_SIGN } from '../text/bijoy-sign';
import { lazy } from '../text/memo';
import type { Span } from '../text/span';
import { GLYPHS } from './glyphs';

export interface Token extends Span {
  /** A `word` may be Bijoy or English. `unicode` is Bangla already. The other two look the same in Bijoy and in English. */
  readonly kind: 'word' | 'unicode' | 'number' | 'mark';
  readonly text: string;
  /** The tokens of a line share it. */
  readonly line: number;
}

const ADDRESS = /(?<![\w.+-])(?:(?:[a-z]{2,20}:\/\/|www\.)[!-;=?-{~]+|[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]+)+)/;
const CONTRACTION = /[A-Za-z]+'(?:[stdm]|re|ve|ll)(?![^\s.,;:!?)])/;

/** What a format reads as more than text. */
const MARKUP = [
  /<\/?[a-zA-Z][^<>]{0,2000}>/, // A tag
  /\]\([^()\s]{0,2000}\)/, // A link's target
  /\\(?:u[\da-fA-F]{4}|[A-Za-z]+|[^])/, // An escape or a command
  /\$|\{(?<!\\[A-Za-z]{1,30}\{)\{?\w+\}|%(?:\d+\$)?[sd]/, // Maths or a placeholder
  new RegExp(`(?<![^\\s(])(?<ticks>\`{1,2}|~)(?:(?!${BIJOY_SIGN.source})[ -_a-}]){1,200}\\k<ticks>(?![^\\s.,;:)|-])`), // Code
  /&#?\w{2,8};/, // A character reference
  /^[ \t>]*\d+[.)] /, // The number of a list item
  /^[ \t]*(?<fence>```|~~~)[^]*?^[ \t]*\k<fence>/,
];

/** A longer run of letters is data. */
const MAX_WORD = 200;
const BANGLA_LETTER = /[\u0980-\u09e3]/;
/** A bar at the start of a line opens the row of a table, in which only a bar that ends a word is a danda. */
const TABLE_ROW = /^[ \t]*\|/;

function characterClass(isLetter: boolean): string {
  const glyphs = GLYPHS.filter(({ readings }) => /^[\u0980-\u09ef]/.test(readings[0]) === isLetter);
  return `[${glyphs.map(({ character }) => character.replace(/[\\^]/, '\\$&')).join('')}]`;
}

function patternSkipping(skipped: readonly RegExp[]): RegExp {
  const kinds = {
    skipped: skipped.map(({ source }) => source).join('|'),
    unicode: `${BANGLA_LETTER.source}+`,
    word: `(?:(?!&#?\\w{2,8};)${characterClass(true)})+`,
    mark: characterClass(false),
    lineEnd: '[\\r\\n]+',
  };
  const alternatives = Object.entries(kinds).map(([kind, source]) => `(?<${kind}>${source})`);
  return new RegExp(alternatives.join('|'), 'gm');
}

const inPlainText = lazy(() => patternSkipping([ADDRESS, CONTRACTION]));
const inMarkup = lazy(() => patternSkipping([ADDRESS, CONTRACTION, ...MARKUP]));

/** Whatever may need converting, and the Unicode words among it. Addresses are passed over, and markup if there may be any. */
export function tokensOf(text: string, hasMarkup: boolean): Token[] {
  const tokens: Token[] = [];
  const opensRow = (at: number): boolean => TABLE_ROW.test(text.slice(at, at + MAX_WORD));
  let line = 0,
    isInRow = opensRow(0);
  for (const { 0: written, index: start, groups = {} } of text.matchAll(hasMarkup ? inMarkup() : inPlainText())) {
    const end = start + written.length;
    if (groups.lineEnd) [line, isInRow] = [line + 1, opensRow(end)];
    const isCellBorder = hasMarkup && isInRow && written === '|' && tokens.at(-1)?.end !== start;
    if (groups.lineEnd || groups.skipped || isCellBorder || written.length > MAX_WORD) continue;
    const kind = groups.unicode ? 'unicode' : groups.mark ? 'mark' : /^\d+$/.test(written) ? 'number' : 'word';
    tokens.push({ kind, start, end, text: written, line });
  }
  return tokens;
}
