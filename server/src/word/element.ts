import type { Span } from '../text/span';

/** What all elements share whose start tags are written alike. A book has a million elements, but few different tags. */
export interface StartTag {
  /** With its usual prefix, or none outside Word's namespaces. */
  readonly name: string;
  /** The name as it is written. */
  readonly tag: string;
  /** By their names without a prefix. */
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly length: number;
}

export const NO_CHILDREN: readonly Element[] = [];

/** An element, and where it stands in its part. */
export abstract class Element implements Span {
  abstract readonly children: readonly Element[];
  abstract readonly end: number;
  abstract readonly text: string;

  constructor(
    readonly startTag: StartTag,
    readonly parent: Element | undefined,
    readonly start: number,
  ) {}

  get name(): string {
    return this.startTag.name;
  }

  get tag(): string {
    return this.startTag.tag;
  }

  get attributes(): StartTag['attributes'] {
    return this.startTag.attributes;
  }

  /** Past the start tag. */
  get contentStart(): number {
    return this.start + this.startTag.length;
  }
}

export class ParsedElement extends Element {
  children = NO_CHILDREN;
  end = this.contentStart;
  text = '';
}

/** Written just as an earlier one is. Its children take no memory, since they are made anew whenever they are asked for. */
export class RepeatedElement extends Element {
  constructor(
    private readonly original: Element,
    parent: Element,
    start: number,
  ) {
    super(original.startTag, parent, start);
  }

  get children(): readonly Element[] {
    const { children, start } = this.original;
    return children.length === 0
      ? NO_CHILDREN
      : children.map(child => new RepeatedElement(child, this, this.start + child.start - start));
  }

  get end(): number {
    return this.start + this.original.end - this.original.start;
  }

  get text(): string {
    return this.original.text;
  }
}

/** A run that is written as an earlier one is, but for the plain text of its last child. Only that child is the same object each time. */
export class RepeatedRun extends Element {
  private readonly holder: Element;

  constructor(
    private readonly original: Element,
    parent: Element,
    start: number,
    text: string,
  ) {
    super(original.startTag, parent, start);
    const last = original.children[original.children.length - 1];
    this.holder = new TextHolder(last.startTag, this, start + last.start - original.start, text);
  }

  get children(): readonly Element[] {
    const { children, start } = this.original;
    return children.map((child, index) =>
      index === children.length - 1 ? this.holder : new RepeatedElement(child, this, this.start + child.start - start),
    );
  }

  get end(): number {
    return this.holder.end + endTagLength(this);
  }

  get text(): string {
    return '';
  }
}

const endTagLength = ({ tag }: Element): number => tag.length + '</>'.length;

class TextHolder extends Element {
  constructor(
    startTag: StartTag,
    parent: Element,
    start: number,
    readonly text: string,
  ) {
    super(startTag, parent, start);
  }

  get children(): readonly Element[] {
    return NO_CHILDREN;
  }

  get end(): number {
    return this.contentStart + this.text.length + endTagLength(this);
  }
}
