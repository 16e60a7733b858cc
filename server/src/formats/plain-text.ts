import { excerpt } from './block-builder';
import { cutDirectives } from './directives';
import { finish } from './finish';
import { findPassages } from './layout';
import { splitLines } from './lines';
import type { Prose } from './prose';

export function readPlainText(source: string): Prose {
  const { lines, comments } = cutDirectives(splitLines(source));
  return { blocks: findPassages(lines).flatMap(passage => finish(excerpt(source, passage, passage.standsAlone ? 'paragraph' : 'fragment'))), comments };
}
