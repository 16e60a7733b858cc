import type { Literal } from '../../formats/entries/label';
import type { Span } from '../../text/span';

export interface PlacedLiteral extends Literal, Span {}

/** An address ends where Bangla begins (example.com-এ), unless that is a step of its path. A closing mark is the sentence's. */
const URL =
  /(?:\b[a-z][a-z\d+]{1,20}:\/\/|\bwww\.)(?:[!#-&(-;=?-~]|(?<=[/=#_][\u0980-\u09ff]*)[\u0980-\u09ff])+(?<![-.,;:!?)\]*|])/;
const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]+(?:\.[a-z\d-]+)+(?<!-)/;
const ADDRESS = new RegExp(`${URL.source}|${EMAIL.source}`, 'gi');
const BACKTICKS = /(?::(?<role>[\w:-]{1,40}):)?(?<!`)(?<ticks>``?)(?<inside>[^`'\n]+)\k<ticks>(?<isLink>_)?/dg;
/** What a reader sees of these roles of reStructuredText is translated. */
const TRANSLATED_ROLE = /^(?:abbr|dfn|guilabel|menuselection|kbd|index|samp|file|sub|sup|term|emphasis|strong)$/;
/** Backticks may also quote a name. */
const NAME = /^[A-Z][a-z]+(?: [A-Z][a-z]+)+$/;
const LINK_TARGET = /(?<=\b(?:href|src)=["'])[^"'\s]+|(?<=\]\()(?![\u0980-\u09ff]+\))[^\s()]+(?=\))/g;

const MAY_HOLD_ONE = /[`@=(]|:\/|www/i;

/** Adds the matches that lie in no literal yet. */
function withMatches(found: PlacedLiteral[], text: string, pattern: RegExp, kind: Literal['kind']): PlacedLiteral[] {
  const added = Array.from(text.matchAll(pattern), ({ 0: written, index: start }) => ({
    kind,
    text: written,
    start,
    end: start + written.length,
  }));
  return [...found, ...added.filter(({ start, end }) => !found.some(other => other.start < end && start < other.end))];
}

const withAddresses = (found: PlacedLiteral[], text: string): PlacedLiteral[] =>
  withMatches(withMatches(found, text, LINK_TARGET, 'link'), text, ADDRESS, 'link');

/** Code, or in reStructuredText what a role or a link refers to. With an apostrophe inside, a backtick may be the old way to open a quotation. */
function inBackticks(text: string): PlacedLiteral[] {
  return [...text.matchAll(BACKTICKS)].flatMap((match): PlacedLiteral[] => {
    const { role, ticks, inside, isLink } = match.groups ?? {};
    const [start, end] = match.indices?.groups?.inside ?? [0, 0];
    const between = (kind: Literal['kind'], from: number, to: number): PlacedLiteral[] => [
      { kind, text: text.slice(from, to), start: from, end: to },
    ];
    const target = (role || isLink) && inside.endsWith('>') ? inside.lastIndexOf('<') : -1;
    if (target >= 0) return between('link', start + target + 1, end - 1);
    if (role) return TRANSLATED_ROLE.test(role) ? [] : between('link', start, end);
    return isLink || NAME.test(inside) ? [] : between('code', start - ticks.length, end + ticks.length);
  });
}

export const literalsIn = (text: string): PlacedLiteral[] =>
  MAY_HOLD_ONE.test(text) ? withAddresses(inBackticks(text), text) : [];

/** Finds those that a document's parser gave, in their order, and the addresses that it takes for text. */
export function placeLiterals(text: string, literals: readonly Literal[]): PlacedLiteral[] {
  let at = 0;
  const placed = literals.flatMap(literal => {
    // A link may show its own target as its text.
    const target = literal.kind === 'link' ? text.indexOf(`](${literal.text}`, at) : -1;
    const start = target >= 0 ? target + 2 : text.indexOf(literal.text, at);
    return start < 0 ? [] : { ...literal, start, end: (at = start + literal.text.length) };
  });
  return withAddresses(placed, text);
}
