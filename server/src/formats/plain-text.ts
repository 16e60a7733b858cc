import { excerpt } from './block-views';
import { cutDirectives } from './directives';
import { finish } from './finish';
import { findPassages } from './layout';
import { splitLines } from './lines';
import type { Prose } from './prose';
import type { Syntax } from './sections';

function readStretch(source: string): Prose {
  const { lines, comments } = cutDirectives(splitLines(source));
  return { blocks: findPassages(lines).flatMap(passage => finish(excerpt(source, passage, passage.standsAlone ? 'paragraph' : 'fragment'))), comments };
}

export const PLAIN_TEXT: Syntax = {
  cut: lines => lines.split('\n\n').map(({ length }, index, all) => ({ length: index + 1 < all.length ? length + '\n\n'.length : length, read: readStretch })),
};
