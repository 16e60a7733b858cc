import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { DIRECTIVE_PREFIX } from './directives';
import { declining, type Escape } from './mapped-block';
import { readValue } from './message';
import { inParts, type Reading } from './parts';
import type { Block } from './prose';
import { isWorthReading } from './worth-reading';

const SEPARATORS = [',', ';', '\t', '|'];
/** The format has no comments, but many programs pass over a line that starts with this mark. */
const DIRECTIVE_LINE = new RegExp(`^# ?${DIRECTIVE_PREFIX}`);

const doubleQuotes: Escape = text => (/[\t\n]/.test(text) ? undefined : text.replaceAll('"', '""'));

/** Where a comma marks decimals, spreadsheets part cells by semicolons. The first row tells; it may be Excel's `sep=;`. */
function separatorOf(row: string): string {
  const unquoted = row.replace(/"[^"]*"/g, '');
  // A mark with a space after it is more likely punctuation.
  const counts = SEPARATORS.map(mark => unquoted.split(mark).filter(cell => !cell.startsWith(' ')).length);
  return SEPARATORS[counts.indexOf(Math.max(...counts))];
}

/** Quotes count if they enclose the whole cell, or are still open. Any others are text, as in most TSV. */
function cellPattern(separator: string): RegExp {
  const inQuotes = separator === '\t' ? '[^"\t]' : '[^"]';
  const quoted = `(?<opener> *")(?<quoted>${inQuotes}*(?:""${inQuotes}*)*)(?<closer>" *(?=[${separator}\n]|$)|$)`;
  return new RegExp(`(?:${quoted}|(?<bare>[^${separator}\n]*))[${separator}\n]?`, 'gy');
}

const CELLS = new Map(SEPARATORS.map(separator => [separator, cellPattern(separator)]));

/** `separator` is given for a cell without quotes. */
function readCell(source: string, cell: Span, separator?: string): Block[] {
  const builder = new BlockBuilder(source, separator ? declining(new RegExp(`["\n${separator}]`)) : doubleQuotes);
  if (separator) builder.copy(cell.start, cell.end);
  else builder.rewrite(cell, /""/g, () => '"');
  return readValue(builder.take('fragment'));
}

/** The state is the separator, once it is known. */
function readRows(source: string, known: string): Reading {
  if (DIRECTIVE_LINE.test(source))
    return { blocks: [], comments: [{ start: 0, end: source.trimEnd().length }], state: known };
  if (!source.trim()) return { blocks: [], state: known };
  const separator = known || separatorOf(source);
  const pattern = CELLS.get(separator) as RegExp;
  const blocks: Block[] = [],
    comments: Span[] = [];
  let awaits: string | undefined;
  for (const { 0: written, index, groups = {} } of source.matchAll(pattern)) {
    const { opener = '', quoted, closer, bare } = groups;
    const cell = { start: index + opener.length, end: index + opener.length + (opener ? quoted : bare).length };
    if (closer === '') awaits = '"';
    if (written.includes(DIRECTIVE_PREFIX)) comments.push(cell);
    else if (isWorthReading(written))
      for (const block of readCell(source, cell, opener ? undefined : separator)) blocks.push(block);
  }
  return { blocks, comments, awaits, state: separator };
}

export const CSV = inParts(/\n/g, readRows);
export const TSV = inParts(/\n/g, source => readRows(source, '\t'));
