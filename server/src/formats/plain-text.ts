import { asItem, asValue, excerpt } from './block-views';
import { cutDirectives } from './directives';
import { finish } from './finish';
import { inFileOrder } from './flow';
import { findPassages } from './layout';
import { splitLines } from './lines';
import type { Prose } from './prose';
import { cutRows } from './rows';
import { cutAfter } from './sections';

export function readStretch(source: string): Prose {
  const { lines: all, comments } = cutDirectives(splitLines(source));
  const { lines, cells } = cutRows(all);
  const blocks = findPassages(lines).flatMap(passage =>
    finish(excerpt(source, passage, passage.standsAlone ? 'paragraph' : 'fragment')).map(block =>
      asItem(block, passage.marker),
    ),
  );
  if (cells.length === 0) return { blocks, comments };
  const values = cells.flatMap(cell => finish(excerpt(source, cell, 'fragment'))).map(asValue);
  return { blocks: inFileOrder(blocks.concat(values)), comments };
}

/** Besides a blank line, the break between two lines too long to have been wrapped parts the text. */
const SECTION_END = /\n\n|(?<![^\n])[^\n]{320,}।\n(?=[^\n]{320})/g;

export const PLAIN_TEXT = cutAfter(SECTION_END, readStretch);

/** A file of no known kind is read as plain text, but may as well be a program or data. */
export const UNKNOWN_TEXT = cutAfter(SECTION_END, source => {
  const { blocks, comments } = readStretch(source);
  return { blocks: blocks.map(asValue), comments };
});
