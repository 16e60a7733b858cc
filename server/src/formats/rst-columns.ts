// In reStructuredText a title must fit its underline, and a cell its column.
import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { withEdits } from './block-views';
import type { Line } from './lines';
import type { Block } from './prose';

/** Of Bangla's signs, docutils gives only the hasanta and the nukta no column. Some of its versions count them in tables. */
const COMBINING = /[\u09bc\u09cd\u0300-\u036f]/g;

export const widthOf = (text: string): number => text.replace(COMBINING, '').length;

/** Declines a fix that makes the block more than `room` columns wider. */
export function withRoom(block: Block, source: string, room: number): Block {
  return withEdits(block, edit =>
    widthOf(edit.text) - widthOf(source.slice(edit.start, edit.end)) <= room ? edit : undefined,
  );
}

/** What may stand between a fix and the end of its cell, and the spaces there. */
const PADDING = /([^\s\p{L}\p{M}|]{0,4})( {2,}| (?=\|))/uy;

/** Lets a fix change the width of a line only at the end of its cell, where the padding can make up for it. */
export function inColumn(block: Block, source: string): Block {
  return withEdits(block, edit => {
    const old = source.slice(edit.start, edit.end);
    const growth = edit.text.length - old.length;
    if (old.includes('\n') || growth !== widthOf(edit.text) - widthOf(old)) return undefined;
    if (growth === 0) return edit;
    PADDING.lastIndex = edit.end;
    const [tail, marks, spaces] = PADDING.exec(source) ?? [];
    if (tail === undefined || spaces.length - growth < 1) return undefined;
    const text = edit.text + marks + ' '.repeat(spaces.length - growth);
    return { start: edit.start, end: edit.end + tail.length, text };
  });
}

/** The stretches of a line between those matches of a global pattern that `parts` accepts. It gets both counts of the match's end. */
function splitRow(line: Line, pattern: RegExp, parts: (match: RegExpExecArray, columns: number[]) => boolean): Span[] {
  const cells: Span[] = [];
  let [start, counted, width] = [0, 0, 0];
  for (const match of line.text.matchAll(pattern)) {
    const end = match.index + match[0].length;
    width += widthOf(line.text.slice(counted, end));
    counted = end;
    if (!parts(match, [end, width])) continue;
    cells.push({ start: line.start + start, end: line.start + match.index });
    start = end;
  }
  return [...cells, { start: line.start + start, end: line.end }];
}

const placesAfter = (text: string, pattern: RegExp): number[] =>
  Array.from(text.matchAll(pattern), match => match.index + match[0].length);

/** The cells of a simple table, line by line. The last column may be of any width. */
export function simpleCells(border: Line, rows: readonly Line[]): { span: Span; isLast: boolean }[] {
  const starts = placesAfter(border.text.trimEnd(), / +/g);
  const isStart = new Set(starts);
  return rows.flatMap(row => {
    const cells = splitRow(row, / +/g, ([gap], columns) => gap.length > 1 || columns.some(at => isStart.has(at)));
    return cells.map((span, index) => ({
      span,
      isLast: index === cells.length - 1 && widthOf(row.text.slice(0, span.start - row.start)) >= (starts.at(-1) ?? 0),
    }));
  });
}

const BORDER = /\+[-=]+\+/;

/** The cells of a grid table, each with its lines joined. */
export function gridCells(source: string, lines: readonly Line[]): Block[] {
  const corners = new Set(lines.flatMap(({ text }) => (BORDER.test(text) ? placesAfter(text, /\+/g) : [])));
  const rows: Span[][][] = [];
  let rowGoesOn = false;
  for (const line of lines) {
    const isBorder = BORDER.test(line.text);
    // Bangla is hard to line up by eye, so a bar between spaces parts cells wherever it stands.
    const pieces = splitRow(
      line,
      isBorder ? /[|+]/g : /\|/g,
      ({ index }, columns) =>
        columns.some(at => corners.has(at)) || !(line.text.charAt(index - 1) + line.text.charAt(index + 1)).trim(),
    );
    const row = rows.at(-1);
    if (rowGoesOn && !isBorder && row?.length === pieces.length)
      pieces.forEach((piece, index) => row[index].push(piece));
    else rows.push(pieces.map(piece => [piece]));
    rowGoesOn = !isBorder;
  }
  return rows.flat().map(pieces => {
    const builder = new BlockBuilder(source);
    for (const [index, { start, end }] of pieces.entries()) {
      if (index > 0) builder.substitute(pieces[index - 1].end, start, '\n');
      builder.copy(start, end);
    }
    return builder.take('fragment');
  });
}
