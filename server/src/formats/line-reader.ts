import type { Span } from '../text/span';
import { inFileOrder } from './flow';
import { type InlineSyntax, readInline } from './inline';
import { isBlank, type Line, splitLines } from './lines';
import type { Reading } from './parts';
import type { Block, BlockKind } from './prose';
import { isWorthReading } from './worth-reading';

/** What the readers of reStructuredText, AsciiDoc and Org share. In all three, the way a line starts tells what block it opens. */
export abstract class LineReader {
  protected readonly blocks: Block[] = [];
  protected readonly comments: Span[] = [];
  protected awaits: Reading['awaits'];
  private readonly lines: Line[];
  private at = 0;

  constructor(
    protected readonly source: string,
    private readonly inline: InlineSyntax,
  ) {
    this.lines = splitLines(source);
    if (source.endsWith('\n')) this.lines.pop();
  }

  read(): Reading {
    while (this.at < this.lines.length) {
      const line = this.lines[this.at++];
      if (!isBlank(line)) this.readBlock(line);
    }
    return { blocks: inFileOrder(this.blocks), comments: this.comments, awaits: this.awaits };
  }

  /** Takes the further lines of the block that this one opens. */
  protected abstract readBlock(first: Line): void;

  /** The first line that has not been taken. */
  protected get next(): Line | undefined {
    return this.lines[this.at];
  }

  protected take(): Line | undefined {
    return this.next && this.lines[this.at++];
  }

  protected takeWhile(belongs: (line: Line) => boolean): Line[] {
    const first = this.at;
    while (this.next && belongs(this.next)) this.at++;
    return this.lines.slice(first, this.at);
  }

  /** The lines before the one that ends a block. If there is none, the part cannot end before `awaits`. */
  protected takeUntil(ends: (line: Line) => boolean, awaits: Reading['awaits'] = ''): Line[] {
    const lines = this.takeWhile(line => !ends(line));
    if (!this.next) this.awaits = awaits;
    return lines;
  }

  /** Adds the prose of a stretch, each block of it as `view` shows it. */
  protected add(span: Span, kind: BlockKind, view: (block: Block) => Block = block => block): void {
    const text = this.source.slice(span.start, span.end);
    if (!isWorthReading(text)) return;
    const { blocks, comments = [] } = readInline(this.source, span, kind, this.inline);
    for (const block of blocks) this.blocks.push(view(block));
    for (const comment of comments) this.comments.push(comment);
  }
}
