import type { Span } from '../text/span';

/** A line without its line break. */
export interface Line extends Span {
  readonly text: string;
}

export function splitLines(source: string): Line[] {
  let start = 0;
  return source.split(/[\f\u2028\u2029]/.test(source) ? /[\n\f\u2028\u2029]/ : '\n').map(text => {
    const line = { start, end: start + text.length, text };
    start = line.end + 1;
    return line;
  });
}

/** The runs of lines between blank ones. */
export function splitAtBlankLines(lines: readonly Line[]): Line[][] {
  const groups: Line[][] = [[]];
  for (const line of lines) {
    if (!isBlank(line)) groups[groups.length - 1].push(line);
    else if (groups[groups.length - 1].length > 0) groups.push([]);
  }
  return groups.filter(group => group.length > 0);
}

/** A line that holds nothing, and so parts the lines around it. */
export function blankLine(at: number): Line {
  return { start: at, end: at, text: '' };
}

/** Merges each span into the one before it wherever `continues` says so. */
export function joinSpans(spans: readonly Span[], continues: (last: Span, next: Span) => boolean): Span[] {
  const joined: Span[] = [];
  for (const [index, span] of spans.entries()) {
    const start = index > 0 && continues(spans[index - 1], span) ? joined.pop()?.start : undefined;
    joined.push({ start: start ?? span.start, end: span.end });
  }
  return joined;
}

export const isBlank = ({ text }: Line): boolean => !/\S/.test(text);

const TAB_STOP = 8;

/** The column that the start of a line reaches. */
export function columnOf(margin: string): number {
  let column = 0;
  for (const letter of margin) column += letter === '\t' ? TAB_STOP - (column % TAB_STOP) : 1;
  return column;
}

export const indentOf = ({ text }: Line): number => columnOf(text.slice(0, text.length - text.trimStart().length));

/** The stretches of a span between the matches of a global pattern. */
export function splitSpan(source: string, { start, end }: Span, separator: RegExp): Span[] {
  const spans: Span[] = [];
  let at = start;
  for (const match of source.slice(start, end).matchAll(separator)) {
    spans.push({ start: at, end: start + match.index });
    at = start + match.index + match[0].length;
  }
  return [...spans, { start: at, end }];
}
