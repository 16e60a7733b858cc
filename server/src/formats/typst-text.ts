import { BlockBuilder } from './block-builder';
import { asItem } from './block-views';
import { finish } from './finish';
import { declining } from './mapped-block';
import type { Block, BlockKind } from './prose';

const ESCAPE = declining(/[\\*_`$#@<>[\]~]/);
/** Of a heading or an item. */
const MARKER = /([ \t]*)((?:=+|[-+/]|\d+\.)(?:[ \t]+|(?=\n)))?/y;

/** Typst's running text, which its lines cut into blocks: that of the document, or of a content block that stands apart from it. */
export class TypstText {
  readonly builder: BlockBuilder;
  private kind: BlockKind = 'fragment';
  private marker = '';
  private markerIndent = -1;
  private isInEmphasis = { '*': false, _: false };

  constructor(
    private readonly source: string,
    private readonly blocks: Block[],
    private readonly isAside: boolean,
  ) {
    this.builder = new BlockBuilder(source, ESCAPE);
  }

  /** Ends the block if the line at this offset does not go on with it. Gives the offset of the line's text. */
  startLine(at: number): number {
    MARKER.lastIndex = at;
    const [written = '', { length: indent } = '', marker = ''] = MARKER.exec(this.source) ?? [];
    const end = at + written.length;
    const isOver = this.source[end] === '\n' || this.marker.startsWith('=') || indent <= this.markerIndent;
    if (marker || isOver || (this.builder.isBlank && !this.marker)) {
      this.endBlock();
      this.kind = marker || indent > 0 || this.isAside ? 'fragment' : 'paragraph';
      [this.marker, this.markerIndent] = [marker, marker ? indent : -1];
    } else this.builder.copy(at - 1, end);
    return end;
  }

  passEmphasis(at: number, mark: '*' | '_'): void {
    const opens = (this.isInEmphasis[mark] = !this.isInEmphasis[mark]);
    if (!opens) this.builder.close(at, at + 1);
    // A line that is all bold serves as a heading.
    else if (this.builder.isBlank && /^(?:\*[^*\n]+\*|_[^_\n]+_) *(?:\n|$)/.test(this.source.slice(at, at + 500)))
      this.askNoEndMark();
  }

  askNoEndMark(): void {
    this.kind = 'fragment';
  }

  endBlock(): void {
    for (const block of finish(this.builder.take(this.kind))) this.blocks.push(asItem(block, this.marker));
  }
}
