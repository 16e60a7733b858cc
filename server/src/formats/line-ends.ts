import { lastAtOrBefore } from '../text/search';
import type { Fix, Span } from '../text/span';
import { nested } from './block-views';
import type { Block, Prose } from './prose';
import type { Section, Syntax } from './sections';

/** Text as readers see it, with "\n" for every line end. */
class UnixText implements Block {
  readonly kind = 'paragraph';
  readonly text: string;
  /** For each character that was taken out, the first offset in `text` that lies past it. */
  private readonly removed: number[] = [-1];
  private readonly lineEnd: string;

  constructor(source: string) {
    const lines = source.split('\r\n');
    for (let index = 0, offset = 0; index < lines.length - 1; index++)
      this.removed.push((offset += lines[index].length + 1));
    const joined = lines.join('\n');
    this.text = joined.includes('\r') ? joined.replaceAll('\r', '\n') : joined;
    this.lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? '\n';
  }

  locate({ start, end }: Span): Span {
    return { start: this.offsetOf(start), end: this.offsetOf(end) };
  }

  edit(fix: Fix): Fix {
    return { ...this.locate(fix), text: fix.text.replaceAll('\n', this.lineEnd) };
  }

  isRunningText(): boolean {
    return true;
  }

  private offsetOf(offset: number): number {
    return offset + lastAtOrBefore(this.removed.length, index => this.removed[index], offset);
  }
}

function readAsWritten(source: string, read: Section['read']): Prose {
  const written = new UnixText(source);
  const { blocks, comments, entries } = read(written.text);
  return {
    blocks: blocks.map(block => nested(written, block)),
    entries: entries?.map(({ label, value }) => ({ label, value: nested(written, value) })),
    comments: comments?.map(comment => written.locate(comment)),
  };
}

/** Spares a reader the byte order mark and Windows line ends, and maps what it finds back to the file as written. */
export function withAnyLineEnds({ cut, lookahead, bodyStart, readHead }: Syntax): Syntax {
  return {
    // Each line end may be two characters.
    lookahead: lookahead && 2 * lookahead,
    readHead: readHead && (head => (head.includes('\r') ? readAsWritten(head, readHead) : readHead(head))),
    bodyStart(text) {
      const mark = Number(text.startsWith('\ufeff'));
      return mark + (bodyStart?.(text.slice(mark)) ?? 0);
    },
    *cut(lines, before) {
      if (!lines.includes('\r')) return yield* cut(lines, before);
      const written = new UnixText(lines);
      let at = 0;
      for (const { length, read, state } of cut(written.text, before)) {
        const { start, end } = written.locate({ start: at, end: (at += length) });
        yield { length: end - start, state, read: source => readAsWritten(source, read) };
      }
    },
  };
}
