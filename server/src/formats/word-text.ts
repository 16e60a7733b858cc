import { guarded, shifted } from './block-views';
import { endsSentence } from './finish';
import { readStretch } from './plain-text';
import type { Block, Prose } from './prose';
import { ProseCollector } from './prose-collector';
import { cutAfter } from './sections';

/** In UTF-16 units. Writers make headings, captions and addresses without styles, so only length tells a paragraph from them. */
const LONGEST_HEADING = 160;

/** No fix is certain, since nothing writes a Word document unseen. */
function settle(block: Block): Block {
  return guarded(
    endsSentence(block.text) || block.text.length > LONGEST_HEADING ? block : shifted(block, 0, 'fragment'),
  );
}

/** A tab parts the text as a cell does. */
function readParagraph(source: string): Prose {
  const collector = new ProseCollector();
  for (const { 0: column, index } of source.matchAll(/[^\t\n]+/g)) {
    const { blocks, comments } = readStretch(column);
    collector.add({ blocks: blocks.map(settle), comments }, index);
  }
  return collector;
}

/** Not the file, but the text that word/ takes from it, with a paragraph on each line. */
export const WORD_TEXT = cutAfter(/\n/g, readParagraph);
