// Markdown that lies where the parser does not look for it: in a block of HTML, or in a fence.
import type { SyntaxNode } from '@lezer/common';
import { OPAQUE } from '../text/script';
import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { nested, shifted } from './block-views';
import { endsSentence } from './finish';
import { inFileOrder } from './flow';
import { readHtml } from './html';
import { declining } from './mapped-block';
import type { Block, Prose } from './prose';

type Reader = (source: string) => Prose;

/** Fenced code, which a blank line may have cut short, and inline code. */
const CODE = /^[ \t>]*(`{3,}(?![^\n]*`)|~{3,})[^]*?(?:^[ \t>]*\1|$(?![^]))|(?<!`)(`{1,2})[^`\n]+\2/gm;
const MARKUP = /[*_[\\$|~]|^(?:[-+>]|#+|\d+[.)]) /m;

function readWithin(outer: Block, read: Reader): Block[] {
  return read(outer.text).blocks.map(inner => {
    const block = nested(outer, inner);
    return outer.kind === 'fragment' && !endsSentence(block.text) ? shifted(block, 0, 'fragment') : block;
  });
}

/** `read` gives the prose of Markdown in which no line opens a block of HTML. */
export function readHtmlBlock(source: string, read: Reader): Prose {
  const { blocks, comments } = readHtml(
    source,
    source.replace(CODE, code => OPAQUE.repeat(code.length)),
  );
  return {
    blocks: inFileOrder(
      blocks.flatMap(block => (!block.isValue && MARKUP.test(block.text) ? readWithin(block, read) : [block])),
    ),
    comments,
  };
}

/** The first word after a fence's marks, without the braces or dot that some tools put round it. */
export function nameOfFence(info: string): string {
  return /^[{.\s]*([^\s{},]*)/.exec(info)?.[1].toLowerCase() ?? '';
}

/** The prose of a fence's lines, which lie between the margins of any list or quotation. `source` is the text of the fence alone. */
export function readFence(source: string, fence: SyntaxNode, read: Reader): Prose {
  const builder = new BlockBuilder(source);
  const pieces = fence
    .getChildren('CodeText')
    .map(({ from, to }) => ({ start: from - fence.from, end: to - fence.from }));
  for (const [index, { start, end }] of pieces.entries()) {
    // A margin is part of the line break before it.
    const margin = source[end - 1] === '\n' ? pieces.at(index + 1)?.start : undefined;
    builder.copy(start, margin ? end - 1 : end);
    if (margin) builder.substitute(end - 1, margin, '\n');
  }
  const content = builder.take('fragment');
  const { blocks, comments = [] } = read(content.text);
  return { blocks: blocks.map(block => nested(content, block)), comments: comments.map(span => content.locate(span)) };
}

/** The title among what follows a fence's marks, as in `smart header="…"`. */
export function readFenceTitle(source: string, info: Span, read: Reader): Block[] {
  const place = /\b(?:header|title)="([^"]+)"/d.exec(source.slice(info.start, info.end))?.indices?.[1];
  if (!place) return [];
  const builder = new BlockBuilder(source, declining(/"/));
  builder.copy(info.start + place[0], info.start + place[1]);
  return readWithin(builder.take('fragment'), read);
}
