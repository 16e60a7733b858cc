import type { Span } from '../text/span';
import { readComments } from './comments';
import { inFileOrder } from './flow';
import { readValue } from './message';
import type { Prose } from './prose';
import { insideQuotes, unquote } from './quoted';
import { sectionsEnding, type Syntax } from './sections';

/** The inside of a quoted value. */
interface StringValue extends Span {
  readonly key: string;
}

/** A comment, a string, a key without quotes, or a mark. The first two may not have been closed yet. */
const TOKEN = /\/\*[^]*?(?:\*\/|$)|\/\/.*|"[^"\\]*(?:\\[^]?[^"\\]*)*"?|[^\s"=;/]+|[=;]/g;

/** `breaks` follow the lines that end an entry. */
export function scanStrings(source: string): { values: StringValue[]; comments: Span[]; breaks: number[] } {
  const values: StringValue[] = [],
    comments: Span[] = [],
    breaks: number[] = [];
  let key = '',
    afterEquals = false;
  for (const { 0: written, index: start } of source.matchAll(TOKEN)) {
    const token = { start, end: start + written.length };
    if (written[0] === '/') {
      comments.push(token);
      continue;
    }
    const inside = written[0] === '"' ? insideQuotes(source, token) : token;
    if (written === ';') {
      key = '';
      if (source[token.end] === '\n') breaks.push(token.end + 1);
    } else if (afterEquals && inside !== token) values.push({ ...inside, key });
    else if (written !== '=') key = source.slice(inside.start, inside.end);
    afterEquals = written === '=';
  }
  return { values, comments, breaks };
}

/** The values and comments of Apple's .strings; keys are not prose. */
function readStrings(source: string): Prose {
  const { values, comments } = scanStrings(source);
  const blocks = values.flatMap(value => readValue(unquote(source, [value])));
  return { blocks: inFileOrder(blocks.concat(readComments(source, comments))), comments };
}

export const APPLE_STRINGS: Syntax = { cut: lines => sectionsEnding(scanStrings(lines).breaks, lines, readStrings) };
