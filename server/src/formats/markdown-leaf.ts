import type { SyntaxNode, SyntaxNodeRef } from '@lezer/common';
import { decodeHTMLStrict } from 'entities/decode';
import type { Span } from '../text/span';
import { excerpt, guarded } from './block-views';
import { finish } from './finish';
import { Flow, htmlRoleOf, inFileOrder, parseTag } from './flow';
import { decliningInMarkup } from './mapped-block';
import type { Block, BlockKind, Prose } from './prose';

const SPECIAL = /[\\`*_<>[\]|&$~{}#]/;
const OPAQUE_NODES = new Set(['InlineCode', 'Autolink', 'Emoji', 'Opaque', 'ProcessingInstruction']);
const SILENT_NODES = new Set(['HeaderMark', 'TaskMarker', 'Silent']);
const EMPHASIS_NODES = new Set(['Emphasis', 'StrongEmphasis', 'Strikethrough']);

/** Reads one paragraph, heading or table. Offsets count from its start, so the result stays good when it moves. */
class LeafReader {
  private readonly flow: Flow;
  private readonly descriptions: Block[] = [];
  private readonly comments: Span[] = [];
  /** The closing markup of the links and emphasis that are open. */
  private readonly closers: Span[] = [];
  private at = 0;

  constructor(
    private readonly source: string,
    private readonly origin: number,
  ) {
    this.flow = new Flow(source, decliningInMarkup(SPECIAL, source));
  }

  read(leaf: SyntaxNode, kind: BlockKind): Prose {
    this.flow.kind = kind;
    // Links, in this file or another, find a heading by its words.
    if (leaf.name.includes('Heading')) this.flow.text?.guard({ start: 0, end: this.source.length });
    const cursor = leaf.cursor();
    // The cursor's own walk would run on past the leaf.
    for (let enter = true; cursor.next(enter) && cursor.from < leaf.to;) enter = this.visit(cursor);
    this.copyTo(this.source.length);
    this.flow.endBlock();
    return {
      blocks: this.descriptions.length > 0 ? inFileOrder(this.flow.blocks.concat(this.descriptions)) : this.flow.blocks,
      comments: this.comments,
    };
  }

  private spanOf({ from, to }: Pick<SyntaxNodeRef, 'from' | 'to'>): Span {
    return { start: from - this.origin, end: to - this.origin };
  }

  private copyTo(end: number): void {
    for (let closer = this.closers.at(-1); closer && closer.start <= end; closer = this.closers.at(-1)) {
      this.closers.pop();
      this.flow.text?.copy(this.at, closer.start);
      this.flow.text?.close(closer.start, closer.end);
      this.at = Math.max(this.at, closer.end);
    }
    this.flow.text?.copy(this.at, end);
    this.at = Math.max(this.at, end);
  }

  /** True if the node's children are to be visited too. */
  private visit(node: SyntaxNodeRef): boolean {
    const { name } = node,
      span = this.spanOf(node),
      { start, end } = span;
    if (name === 'QuoteMark') return this.passQuoteMark(start);
    this.copyTo(start);
    if (start < this.at) return false;
    const isEmptyLink = name === 'Link' && /^\[\s*\][([]/.test(this.source.slice(start, end));
    if (name === 'Link' && this.isOwnLabel(span)) this.flow.text?.guard(span);
    if ((name === 'Link' && !isEmptyLink) || EMPHASIS_NODES.has(name)) return this.enterPair(node.node);

    const text = this.flow.text;
    if (OPAQUE_NODES.has(name) || isEmptyLink) text?.opaque(start, end);
    else if (name === 'Image') this.passImage(node.node);
    else if (name === 'Escape') text?.substitute(start, end, this.source[end - 1]);
    else if (name === 'Entity') text?.substitute(start, end, decodeHTMLStrict(this.source.slice(start, end)));
    else if (name === 'HardBreak' || name === 'TableDelimiter' || name === 'TableRow') this.flow.breakLine();
    else if (name === 'HTMLTag') this.passTag(span);
    else if (name === 'Comment') this.comments.push(span);
    else if (!SILENT_NODES.has(name)) return true;
    if (name === 'TableRow') return true;
    this.at = end;
    return false;
  }

  /** Whether the text of this link or image is also the label of its definition, as in [text] and [text][]. */
  private isOwnLabel({ start, end }: Span): boolean {
    const written = this.source.slice(start, end);
    return written.endsWith(']') && !/\]\[[^[\]]+\]$/.test(written);
  }

  /** The margin of a quotation is part of the line break before it. */
  private passQuoteMark(mark: number): false {
    if (mark < this.at) return false;
    this.copyTo(this.source.lastIndexOf('\n', mark));
    const start = this.at;
    for (this.at = mark; this.at < this.source.length && '> \t'.includes(this.source[this.at]);) this.at++;
    this.flow.text?.substitute(start, this.at, '\n');
    return false;
  }

  private enterPair(node: SyntaxNode): true {
    const isLink = node.name === 'Link';
    const opener = node.firstChild,
      closer = isLink ? node.getChildren('LinkMark')[1] : node.lastChild;
    // Brackets with no address after them are, as far as this paragraph shows, just brackets.
    if (!opener || !closer || (isLink && closer.to === node.to)) return true;
    // A line that is all bold serves as a heading, and one that ends in a link as a signpost.
    if (this.spanOf(node).end === this.source.trimEnd().length && (isLink || node.from === this.origin))
      this.flow.kind = 'fragment';
    this.at = this.spanOf(opener).end;
    this.closers.push(this.spanOf({ from: closer.from, to: node.to }));
    return true;
  }

  private passImage(node: SyntaxNode): void {
    const { start, end } = this.spanOf(node),
      [opener, closer] = node.getChildren('LinkMark');
    this.flow.text?.opaque(start, end);
    const description = this.spanOf({ from: opener.to, to: closer.from });
    if (/[`*_<[\\&>]/.test(this.source.slice(description.start, description.end))) return;
    const blocks = finish(excerpt(this.source, description, 'fragment'));
    this.descriptions.push(...(this.isOwnLabel({ start, end }) ? blocks.map(guarded) : blocks));
  }

  /** A component or an unknown element on a line of its own wraps blocks. */
  private passTag(span: Span): void {
    const tag = parseTag(this.source, span);
    const alone =
      /(?:^|\n)[ \t]*$/.test(this.source.slice(Math.max(0, span.start - 80), span.start)) &&
      /^[ \t]*(?:\n|$)/.test(this.source.slice(span.end, span.end + 80));
    this.flow.tag(alone && !htmlRoleOf(tag.name) ? { ...tag, role: 'block' } : tag);
  }
}

/** `source` is the text of the paragraph, heading or table alone. */
export function readLeaf(source: string, leaf: SyntaxNode, kind: BlockKind): Prose {
  return new LeafReader(source, leaf.from).read(leaf, kind);
}
