import { OPAQUE } from '../text/script';
import type { Span } from '../text/span';
import { MappedBlock, type Escape, type Guard, type Piece } from './mapped-block';
import type { Block, BlockKind } from './prose';

/** Collects what a reader sees, piece by piece in the order of the source. Whatever lies between pieces is markup. */
export class BlockBuilder {
  private pieces: Piece[] = [];
  private text = '';
  private hasText = false;
  private guards: Guard[] = [];

  constructor(
    private readonly source: string,
    private readonly escape?: Escape,
  ) {}

  get endsInSpace(): boolean {
    const last = this.pieces.at(-1);
    return last !== undefined && this.source[last.end - 1] === ' ';
  }

  get isBlank(): boolean {
    return !this.hasText;
  }

  /** Source that reads as it is written. */
  copy(start: number, end: number): void {
    const last = this.pieces.at(-1);
    // Spaces on both sides of markup read as one.
    if (last && last.end < start && this.source[last.end - 1] === ' ')
      while (start < end && this.source[start] === ' ') start++;
    if (start >= end) return;
    if (last?.verbatim && last.end === start) last.end = last.outerEnd = end;
    else this.pieces.push({ at: this.text.length, start, end, outerEnd: end, verbatim: true });
    this.append(this.source.slice(start, end));
  }

  /** Source that reads as something else: an entity, an escape, a line break. */
  substitute(start: number, end: number, text: string): void {
    if (!text) return;
    this.pieces.push({ at: this.text.length, start, end, outerEnd: end, verbatim: false });
    this.append(text);
  }

  opaque(start: number, end: number): void {
    this.substitute(start, end, OPAQUE);
  }

  /** Copies a stretch, save that each match of the global `pattern` reads as `read` says. `searched` has the source's offsets. */
  rewrite({ start, end }: Span, pattern: RegExp, read: (written: string) => string, searched = this.source): void {
    let at = start;
    for (const match of searched.slice(start, end).matchAll(pattern)) {
      this.copy(at, start + match.index);
      at = start + match.index + match[0].length;
      this.substitute(start + match.index, at, read(match[0]));
    }
    this.copy(at, end);
  }

  /** Markup that closes emphasis or a link. A space or a mark inserted here belongs after it. */
  close(start: number, end: number): void {
    const last = this.pieces.at(-1);
    if (last?.outerEnd === start) last.outerEnd = end;
  }

  /** Source that something else depends on letter for letter, as a definition does on a link's label. */
  guard(span: Span): void {
    this.guards.push(span);
  }

  /** Source that no fix may change, since it names something that is defined elsewhere. */
  lock(span: Span): void {
    this.guards.push({ ...span, isLocked: true });
  }

  /** Hands over what was collected and starts afresh. */
  take(kind: BlockKind): Block {
    const block = new MappedBlock(kind, this.text, this.source, this.pieces, this.escape, this.guards);
    const reached = this.pieces.at(-1)?.end ?? 0;
    this.guards = this.guards.filter(({ end }) => end > reached);
    this.pieces = [];
    this.text = '';
    this.hasText = false;
    return block;
  }

  private append(text: string): void {
    this.text += text;
    this.hasText ||= /\S/.test(text);
  }
}
