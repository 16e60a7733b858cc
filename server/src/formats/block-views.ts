import type { Fix, Span } from '../text/span';
import type { Block, BlockKind } from './prose';

class Excerpt implements Block {
  constructor(
    readonly kind: BlockKind,
    readonly text: string,
    private readonly offset: number,
    private readonly inner?: Block,
  ) {}

  get isValue(): boolean | undefined {
    return this.inner?.isValue;
  }

  get followsHyphen(): boolean | undefined {
    return this.inner?.followsHyphen;
  }

  get moved(): Block['moved'] {
    return this.inner && { block: this.inner, by: this.offset };
  }

  locate(span: Span): Span {
    const { start, end } = this.inner?.locate(span) ?? span;
    return { start: start + this.offset, end: end + this.offset };
  }

  edit(fix: Fix): Fix | undefined {
    const edit = this.inner ? this.inner.edit(fix) : fix;
    return edit && { start: edit.start + this.offset, end: edit.end + this.offset, text: edit.text };
  }

  isRunningText(span: Span): boolean {
    return this.inner?.isRunningText(span) ?? true;
  }
}

/** A stretch of the source that has no markup. */
export function excerpt(source: string, { start, end }: Span, kind: BlockKind): Block {
  return new Excerpt(kind, source.slice(start, end), start);
}

/** A block that was read from a slice of the file, starting at `offset`. */
export function shifted(block: Block, offset: number, kind = block.kind): Block {
  return new Excerpt(kind, block.text, offset, block);
}

class Nested implements Block {
  constructor(
    readonly kind: BlockKind,
    readonly text: string,
    private readonly outer: Block,
    private readonly inner: Block,
  ) {}

  get isValue(): boolean | undefined {
    return this.outer.isValue || this.inner.isValue;
  }

  get followsHyphen(): boolean | undefined {
    return this.inner.followsHyphen;
  }

  locate(span: Span): Span {
    return this.outer.locate(this.inner.locate(span));
  }

  edit(fix: Fix): Fix | undefined {
    const edit = this.inner.edit(fix);
    return edit && this.outer.edit(edit);
  }

  isRunningText(span: Span): boolean {
    return this.inner.isRunningText(span) && this.outer.isRunningText(this.inner.locate(span));
  }
}

/** A block that was read from the text of another, as Markdown is from a notebook's JSON strings. */
export function nested(outer: Block, inner: Block): Block {
  return new Nested(inner.kind, inner.text, outer, inner);
}

/** Gives the edit that a fix comes to, another in its place, or none. */
type EditFilter = (edit: Fix, fix: Fix) => Fix | undefined;

interface Changes extends Pick<Block, 'isValue' | 'followsHyphen'> {
  readonly isGuarded?: boolean;
  readonly filter?: EditFilter;
}

class Altered implements Block {
  readonly kind: BlockKind;
  readonly text: string;
  readonly isValue?: boolean;
  readonly followsHyphen?: boolean;

  constructor(
    private readonly inner: Block,
    private readonly changes: Changes,
  ) {
    this.kind = inner.kind;
    this.text = inner.text;
    this.isValue = changes.isValue ?? inner.isValue;
    this.followsHyphen = changes.followsHyphen ?? inner.followsHyphen;
  }

  locate(span: Span): Span {
    return this.inner.locate(span);
  }

  edit(fix: Fix): Fix | undefined {
    const edit = this.inner.edit(fix);
    return edit && this.changes.filter ? this.changes.filter(edit, fix) : edit;
  }

  isRunningText(span: Span): boolean {
    return !this.changes.isGuarded && this.inner.isRunningText(span);
  }
}

/** The same block, marked as one that a program may read. */
export function asValue(block: Block): Block {
  return new Altered(block, { isValue: true, isGuarded: true });
}

/** The same block, marked as prose that something else depends on letter for letter, as links do on a heading. */
export function guarded(block: Block): Block {
  return new Altered(block, { isGuarded: true });
}

/** The same block, as an item of a list that has this marker. */
export function asItem(block: Block, marker: string): Block {
  return marker.trim() === '-' ? new Altered(block, { followsHyphen: true }) : block;
}

/** The same block, for a format that has more to ask of an edit than that it keeps the markup. */
export function withEdits(block: Block, filter: EditFilter): Block {
  return new Altered(block, { filter });
}
