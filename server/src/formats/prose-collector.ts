import type { Span } from '../text/span';
import { shifted } from './block-views';
import type { Block, Prose } from './prose';

/** The prose of a file, put together from parts that were each read on their own. */
export class ProseCollector implements Prose {
  readonly blocks: Block[] = [];
  readonly comments: Span[] = [];

  add({ blocks, comments = [] }: Prose, offset: number): void {
    for (const block of blocks) this.blocks.push(shifted(block, offset));
    for (const { start, end } of comments) this.comments.push({ start: start + offset, end: end + offset });
  }
}
