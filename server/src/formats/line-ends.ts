import { lastAtOrBefore } from '../text/search';
import type { Fix, Span } from '../text/span';
import type { Steps } from '../text/steps';
import { nested } from './block-views';
import type { Block, Prose } from './prose';

/** A file as readers see it: no byte order mark, and "\n" for every line end. */
class UnixText implements Block {
  readonly kind = 'paragraph';
  readonly text: string;
  /** For each character that was taken out, the first offset in `text` that lies past it. */
  private readonly removed: number[] = [-1];
  private readonly lineEnd: string;

  constructor(source: string) {
    const body = source.startsWith('\ufeff') ? source.slice(1) : source;
    if (body !== source) this.removed.push(0);
    const lines = body.split('\r\n');
    for (let index = 0, offset = 0; index < lines.length - 1; index++) this.removed.push((offset += lines[index].length + 1));
    const joined = lines.join('\n');
    this.text = joined.includes('\r') ? joined.replaceAll('\r', '\n') : joined;
    this.lineEnd = /\r\n?|\n/.exec(body)?.[0] ?? '\n';
  }

  locate({ start, end }: Span): Span {
    return { start: this.offsetOf(start), end: this.offsetOf(end) };
  }

  edit(fix: Fix): Fix {
    return { ...this.locate(fix), text: fix.text.replaceAll('\n', this.lineEnd) };
  }

  private offsetOf(offset: number): number {
    return offset + lastAtOrBefore(this.removed.length, index => this.removed[index], offset);
  }
}

/** Spares every reader the byte order mark and Windows line ends, and maps what it finds back to the file as written. */
export function* readWithUnixLineEnds(source: string, read: (text: string) => Steps<Prose>): Steps<Prose> {
  if (!source.startsWith('\ufeff') && !source.includes('\r')) return yield* read(source);
  const file = new UnixText(source);
  const { blocks, comments } = yield* read(file.text);
  return { blocks: blocks.map(block => nested(file, block)), comments: comments?.map(comment => file.locate(comment)) };
}
