import { decodeHTMLStrict } from 'entities/decode';
import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { finish } from './finish';
import { declining, type Escape } from './mapped-block';
import type { Block, BlockKind, Prose } from './prose';

/** What a piece of markup does to the prose around it. Its content is the last group of its pattern that matched. */
export type InlineRole =
  | 'opaque' // reads as one unchecked word
  | 'silent' // shows nothing
  | 'comment' // likewise, and may turn rules off
  | 'break' // ends a line by hand
  | 'escape' // shows its content as it is written
  | 'entity' // an HTML character reference
  | 'quotation' // shows its content in curly quotation marks
  | 'emphasis' // is seen through
  | 'link' // likewise
  | 'name' // a link whose words something else may refer to
  | 'label' // words that name what they refer to, so that no fix may change them
  | 'note' // its content is a block of its own, and the sentence goes on
  | 'picture'; // one unchecked word, whose content is a block of its own

export type InlineRule = readonly [InlineRole, RegExp | string];

/**
 * The pattern of text between two marks that count only at the edges of words. `before` and `after` are assertions.
 * The content holds no further opening mark, so that marks which are never closed cost linear time.
 */
export function between(mark: string, before: string, after: string, closer = mark): string {
  const opener = String.raw`${before}${mark}(?=\S)`;
  return String.raw`${opener}((?:(?!${opener})[^])+?)(?<=\S)${closer}${after}`;
}

/** The markup that a format allows inside a paragraph. Of rules that match at one place, the first wins. */
export class InlineSyntax {
  readonly pattern: RegExp;
  readonly escape: Escape;

  /** `special` is what a fix may not bring in. */
  constructor(
    private readonly rules: readonly InlineRule[],
    special: RegExp,
  ) {
    const sources = rules.map(([, rule], index) => `(?<rule${index}>${typeof rule === 'string' ? rule : rule.source})`);
    this.pattern = new RegExp(sources.join('|'), 'dgu');
    this.escape = declining(special);
  }

  roleOf({ groups = {} }: RegExpExecArray): InlineRole {
    return this.rules[Object.values(groups).findIndex(written => written !== undefined)][0];
  }
}

/** Each level of markup reads its content once more, so what lies deeper than this is taken as it is written. */
const DEEPEST = 8;

class InlineReader implements Prose {
  readonly blocks: Block[] = [];
  readonly comments: Span[] = [];
  private readonly builder: BlockBuilder;
  private readonly whole: Span;
  private depth = 0;

  constructor(
    private readonly source: string,
    { start, end }: Span,
    private kind: BlockKind,
    private readonly syntax: InlineSyntax,
  ) {
    const text = source.slice(start, end);
    this.builder = new BlockBuilder(source, syntax.escape);
    this.whole = { start: end - text.trimStart().length, end: start + text.trimEnd().length };
    this.read(this.whole);
    this.endBlock();
  }

  private read({ start, end }: Span): void {
    if (this.depth >= DEEPEST) return this.builder.copy(start, end);
    let at = start;
    this.depth++;
    for (const match of this.source.slice(start, end).matchAll(this.syntax.pattern)) {
      const [from, to] = match.indices?.findLast(Boolean) ?? [0, 0];
      this.builder.copy(at, start + match.index);
      at = start + match.index + match[0].length;
      this.pass(
        this.syntax.roleOf(match),
        { start: start + match.index, end: at },
        { start: start + from, end: start + to },
      );
    }
    this.depth--;
    this.builder.copy(at, end);
  }

  private pass(role: InlineRole, markup: Span, content: Span): void {
    const { builder, source } = this;
    const { start, end } = markup;
    switch (role) {
      case 'opaque':
        return builder.opaque(start, end);
      case 'silent':
        return builder.close(start, end);
      case 'comment':
        return void this.comments.push({ start, end: start + source.slice(start, end).trimEnd().length });
      case 'break':
        this.kind = 'fragment';
        return this.endBlock();
      case 'escape':
        return builder.substitute(start, end, source.slice(content.start, content.end));
      case 'entity':
        return builder.substitute(start, end, decodeHTMLStrict(source.slice(start, end)));
      case 'quotation':
        builder.substitute(start, content.start, source[start] === '"' ? '“' : '‘');
        this.read(content);
        return builder.substitute(content.end, end, source[start] === '"' ? '”' : '’');
      case 'picture':
      case 'note':
        if (role === 'picture') builder.opaque(start, end);
        for (const block of readInline(source, content, 'fragment', this.syntax).blocks) this.blocks.push(block);
        return;
      default:
        return this.seeThrough(role, markup, content);
    }
  }

  private seeThrough(role: InlineRole, markup: Span, content: Span): void {
    // A line that is all bold serves as a heading, and one that ends in a link as a signpost.
    if (markup.end === this.whole.end && (role !== 'emphasis' || markup.start === this.whole.start))
      this.kind = 'fragment';
    if (role === 'name') this.builder.guard(content);
    if (role === 'label') {
      this.builder.lock(content);
      this.builder.copy(content.start, content.end);
    } else this.read(content);
    this.builder.close(content.end, markup.end);
  }

  private endBlock(): void {
    this.blocks.push(...finish(this.builder.take(this.kind)));
  }
}

/** The prose of one paragraph, heading or cell. Notes come before the block that they stand in. */
export function readInline(source: string, span: Span, kind: BlockKind, syntax: InlineSyntax): Prose {
  return new InlineReader(source, span, kind, syntax);
}
