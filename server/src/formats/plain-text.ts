import { detached } from '../text/detached';
import { excerpt } from './block-views';
import { cutDirectives } from './directives';
import { finish } from './finish';
import { findPassages } from './layout';
import { splitLines } from './lines';
import type { Prose } from './prose';
import { ProseCollector } from './prose-collector';

/** The stretches between blank lines of the text read last, which after a keystroke are all the same but one. */
let previous = new Map<string, { readonly source: string; readonly prose: Prose }>();

function readStretch(source: string): Prose {
  const { lines, comments } = cutDirectives(splitLines(source));
  return { blocks: findPassages(lines).flatMap(passage => finish(excerpt(source, passage, passage.standsAlone ? 'paragraph' : 'fragment'))), comments };
}

export function readPlainText(text: string): Prose {
  const current: typeof previous = new Map();
  const collector = new ProseCollector();
  let offset = 0;
  for (const written of text.split('\n\n')) {
    let stretch = previous.get(written);
    if (!stretch) {
      const source = detached(written);
      stretch = { source, prose: readStretch(source) };
    }
    current.set(stretch.source, stretch);
    collector.add(stretch.prose, offset);
    offset += written.length + '\n\n'.length;
  }
  previous = current;
  return collector;
}
