import { excerpt } from './block-views';
import { cutDirectives } from './directives';
import { finish } from './finish';
import { findPassages } from './layout';
import { splitLines } from './lines';
import type { Prose } from './prose';
import { cutAfter } from './sections';

function readStretch(source: string): Prose {
  const { lines, comments } = cutDirectives(splitLines(source));
  return { blocks: findPassages(lines).flatMap(passage => finish(excerpt(source, passage, passage.standsAlone ? 'paragraph' : 'fragment'))), comments };
}

export const PLAIN_TEXT = cutAfter(/\n\n/g, readStretch);
