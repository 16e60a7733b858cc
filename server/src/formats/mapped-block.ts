import { hasBangla, OPAQUE } from '../text/script';
import { lastAtOrBefore } from '../text/search';
import { type Fix, overlaps, type Span, touches } from '../text/span';
import { narrowFix, type Ends } from './narrow-fix';
import type { Block, BlockKind } from './prose';

/** A stretch of the source, and where it starts in the block's text. */
export interface Piece {
  readonly at: number;
  readonly start: number;
  end: number;
  /** Past the markup that closes after it. */
  outerEnd: number;
  /** Text and source are the same, letter for letter. */
  readonly verbatim: boolean;
}

/** Source that gets no certain fix, or if it is locked no fix at all. */
export interface Guard extends Span {
  readonly isLocked?: boolean;
}

/** Writes new text as the format needs it, or declines if it would be read as markup. */
export type Escape = (text: string) => string | undefined;

/** For formats where a fix is better withheld than escaped. */
export function declining(special: RegExp): Escape {
  return text => (special.test(text) ? undefined : text);
}

/** `declining` for markup. Where the source spells all its Bangla as character references, its encoding may allow nothing else. */
export function decliningInMarkup(special: RegExp, source: string): Escape {
  const reference = (letter: string): string => {
    const code = letter.codePointAt(0) as number;
    return /&#x/i.test(source) ? `&#x${code.toString(16).toUpperCase()};` : `&#${code};`;
  };
  return text => {
    if (special.test(text)) return undefined;
    return hasBangla(source) ? text : text.replace(/\P{ASCII}/gu, reference);
  };
}

const ENDS: readonly Ends[] = ['start first', 'end first'];

/** Prose that knows which piece of the source each of its letters came from. */
export class MappedBlock implements Block {
  constructor(
    readonly kind: BlockKind,
    readonly text: string,
    private readonly source: string,
    private readonly pieces: readonly Piece[],
    private readonly escape: Escape = text => text,
    private readonly guards: readonly Guard[] = [],
  ) {}

  locate({ start, end }: Span): Span {
    if (start < end) return { start: this.startOf(start), end: this.endOf(end) };
    const place = start > 0 ? this.endOf(start) : this.startOf(start);
    return { start: place, end: place };
  }

  edit(fix: Fix): Fix | undefined {
    const change = this.keepingLines(fix) ?? this.change(fix) ?? this.wordByWord(fix);
    if (!change || this.guards.some(guard => guard.isLocked && touches(guard, change))) return undefined;
    return this.widen(change, fix);
  }

  isRunningText(span: Span): boolean {
    const place = this.locate(span);
    return this.isUnbroken(span) && !this.guards.some(guard => overlaps(guard, place));
  }

  /** No markup lies inside it. */
  private isUnbroken({ start, end }: Span): boolean {
    const last = this.indexAt(end - 1);
    for (let index = this.indexAt(start); index < last; index++)
      if (this.pieces[index].end !== this.pieces[index + 1].start) return false;
    return true;
  }

  private indexAt(offset: number): number {
    return lastAtOrBefore(this.pieces.length, index => this.pieces[index].at, offset);
  }

  private textEnd(index: number): number {
    return this.pieces[index + 1]?.at ?? this.text.length;
  }

  private startOf(offset: number): number {
    const piece = this.pieces[this.indexAt(offset)];
    return piece.verbatim ? piece.start + offset - piece.at : piece.start;
  }

  private endOf(offset: number): number {
    const piece = this.pieces[this.indexAt(offset - 1)];
    return piece.verbatim ? piece.start + offset - piece.at : piece.end;
  }

  /** Touches only the letters that differ, so markup within the fix's range stays where it is. */
  private change(fix: Fix): Fix | undefined {
    for (const ends of ENDS) {
      const narrow = narrowFix(this.text, fix, ends);
      const range = narrow.start === narrow.end ? this.insertionPoint(narrow) : this.unbrokenRange(narrow);
      const text = range && this.write(narrow);
      if (range && text !== undefined) return { ...range, text };
    }
    return undefined;
  }

  private insertionPoint({ start, text }: Fix): Span | undefined {
    const index = this.indexAt(start - 1);
    const piece = this.pieces[index];
    const atEnd = start === this.textEnd(index);
    if (start > 0 && !atEnd && !piece.verbatim) return undefined;
    if (atEnd && !/^[\p{L}\p{M}]/u.test(text)) return { start: piece.outerEnd, end: piece.outerEnd };
    return this.locate({ start, end: start });
  }

  /** The source of the fix's range, unless markup lies inside it or would be left around nothing. */
  private unbrokenRange(fix: Fix): Span | undefined {
    const first = this.indexAt(fix.start),
      last = this.indexAt(fix.end - 1);
    if (!this.isUnbroken(fix)) return undefined;
    const fromStart = fix.start === this.pieces[first].at,
      toEnd = fix.end === this.textEnd(last);
    if ((!fromStart && !this.pieces[first].verbatim) || (!toEnd && !this.pieces[last].verbatim)) return undefined;
    const closed = this.pieces[last].outerEnd > this.pieces[last].end;
    return fromStart && toEnd && closed && !fix.text.trim() ? undefined : this.locate(fix);
  }

  /** Code and URLs may move, but are never lost. Nor is a line break's own markup. */
  private write(fix: Fix): string | undefined {
    const kept: Record<string, string[]> = { [OPAQUE]: [], '\n': [] };
    for (let at = fix.start; at < fix.end; at++)
      kept[this.text[at]]?.push(this.source.slice(this.startOf(at), this.endOf(at + 1)));
    const parts = fix.text
      .split(/([\ufffc\n])/)
      .map((part, index) => (index % 2 === 1 ? kept[part].shift() : this.escape(part)));
    return parts.includes(undefined) || kept[OPAQUE].length > 0 ? undefined : parts.join('');
  }

  private keepingLines(fix: Fix): Fix | undefined {
    return this.text.slice(fix.start, fix.end).includes('\n') ? this.wordByWord(fix) : undefined;
  }

  /** Replaces each word in its place and leaves what is between them. */
  private wordByWord(fix: Fix): Fix | undefined {
    const before = [...this.text.slice(fix.start, fix.end).matchAll(/\S+/g)],
      after = fix.text.split(/\s/);
    if (before.length < 2 || before.length !== after.length || after.includes('')) return undefined;
    const whole = this.locate(fix);
    let text = '',
      at = whole.start;
    for (const [index, word] of before.entries()) {
      if (word[0] === after[index]) continue;
      const start = fix.start + word.index;
      const change = this.change({ start, end: start + word[0].length, text: after[index] });
      if (!change) return undefined;
      text += this.source.slice(at, change.start) + change.text;
      at = change.end;
    }
    return text
      ? { start: whole.start, end: Math.max(at, whole.end), text: text + this.source.slice(at, whole.end) }
      : undefined;
  }

  /** Back to the range that was asked for, so that an edit holds whole words and splits no conjunct. */
  private widen(change: Fix, fix: Fix): Fix {
    const asked = fix.start < fix.end ? this.locate(fix) : change;
    if (change.start > asked.end) return change;
    const start = Math.min(asked.start, change.start),
      end = Math.max(asked.end, change.end);
    return {
      start,
      end,
      text: this.source.slice(start, change.start) + change.text + this.source.slice(change.end, end),
    };
  }
}
