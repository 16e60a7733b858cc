import { lastAtOrBefore } from './search';

/** Counted from 1; columns are in UTF-16 units, as editors count them. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets in this text into lines and columns. A byte order mark takes no column. */
export function positionsIn(text: string): (offset: number) => Position {
  const starts = [text.startsWith('\ufeff') ? 1 : 0];
  for (const match of text.matchAll(/\r\n?|\n/g)) starts.push(match.index + match[0].length);
  return offset => {
    const index = lastAtOrBefore(starts.length, index => starts[index], offset);
    return { line: index + 1, column: Math.max(0, offset - starts[index]) + 1 };
  };
}
