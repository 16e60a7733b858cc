import type { Block } from '../formats/prose';
import type { Fix, Span } from '../text/span';

/** Whether a piece of the source is to be read as it is written, and not as its format shows it. Markup shows as nothing. */
export type IsMisread = (shown: string, written: string) => boolean;

const CHARACTER = /\\u([\da-f]{4})|[^]/gi;

/** The prose of some blocks as the converter has to see it. Each character knows its place in the file. */
export class BlockText {
  text = '';
  private readonly places: Span[] = [];

  constructor(
    private readonly source: string,
    private readonly isMisread: IsMisread,
  ) {}

  /** Adds a stretch of a block, on a line of its own. */
  add(block: Block, { start, end }: Span = { start: 0, end: block.text.length }): this {
    let reached = block.locate({ start, end }).start;
    for (let at = start; at < end; at++) {
      const place = block.locate({ start: at, end: at + 1 });
      if (place.start > reached) this.addPiece('', { start: reached, end: place.start });
      this.addPiece(block.text[at], place);
      reached = place.end;
    }
    this.push('\n', { start: reached, end: reached });
    return this;
  }

  locate({ start, end }: Span): Span {
    return { start: this.places[start].start, end: this.places[end - 1].end };
  }

  /** Markup within a syllable stays, and comes after it. */
  inSource(edits: readonly Fix[]): Fix[] {
    return edits.flatMap(({ start, end, text }) => {
      const pieces = [{ ...this.places[start], text }];
      for (const place of this.places.slice(start + 1, end)) {
        const last = pieces[pieces.length - 1];
        if (place.start <= last.end) last.end = place.end;
        else pieces.push({ ...place, text: '' });
      }
      return pieces;
    });
  }

  private addPiece(shown: string, place: Span): void {
    const written = this.source.slice(place.start, place.end);
    if (!this.isMisread(shown, written)) return this.push(shown, place);
    for (const { 0: spelling, 1: code, index } of written.matchAll(CHARACTER)) {
      const start = place.start + index;
      this.push(code ? String.fromCharCode(parseInt(code, 16)) : spelling, { start, end: start + spelling.length });
    }
  }

  private push(character: string, place: Span): void {
    this.text += character;
    if (character) this.places.push(place);
  }
}
