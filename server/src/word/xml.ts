import { escapeUTF8 } from 'entities/escape';
import { lastAtOrBefore } from '../text/search';
import type { Fix, Span } from '../text/span';
import { runToEnd } from '../text/steps';
import { type Element, NO_CHILDREN } from './element';
import { parse } from './parse';
import { runInTurns } from './turns';

/** In characters: about so much is written in one piece. */
const PIECE = 32_768;

export const childOf = (element: Element | undefined, name: string): Element | undefined =>
  element?.children.find(child => child.name === name);

/** The `w:val` of a child. */
export const valueOf = (element: Element | undefined, name: string): string | undefined =>
  childOf(element, name)?.attributes.val;

export function closest(element: Element | undefined, test: (element: Element) => boolean): Element | undefined {
  while (element && !test(element)) element = element.parent;
  return element;
}

export function* siblingsAfter({ parent, start }: Element): Generator<Element> {
  const siblings = parent?.children ?? NO_CHILDREN;
  for (let at = lastAtOrBefore(siblings.length, index => siblings[index].start, start) + 1; at < siblings.length; at++)
    yield siblings[at];
}

/** `visit` says whether to go into the element. */
export function forEachIn(element: Element, visit: (element: Element) => boolean): void {
  if (visit(element)) for (const child of element.children) forEachIn(child, visit);
}

/** XML has no way to write most control characters. */
export function escaped(text: string): string {
  return escapeUTF8(text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd'));
}

/** One XML file of a document. It is changed by edits to its text, so all that they leave alone stays as it was written. */
export class Part {
  readonly root: Element;
  readonly namespace: string;
  private readonly bindsUsualPrefix: boolean;

  constructor(
    readonly name: string,
    readonly source: string,
    { root, rootTag } = runToEnd(parse(name, source)),
  ) {
    [this.root, this.namespace] = [root, rootTag.uri];
    this.bindsUsualPrefix = 'xmlns:w' in rootTag.attributes;
  }

  /** For one that may be large. */
  static async read(name: string, source: string): Promise<Part> {
    return new Part(name, source, await runInTurns(parse(name, source)));
  }

  sourceOf({ start, end }: Span): string {
    return this.source.slice(start, end);
  }

  startTagOf({ start, contentStart }: Element): string {
    return this.source.slice(start, contentStart);
  }

  /** The edit that adds markup as the last content of an element. */
  appending({ tag, contentStart, end }: Element, markup: string): Fix {
    if (contentStart === end) return { start: end - '/>'.length, end, text: `>${markup}</${tag}>` };
    const start = this.source.lastIndexOf('<', end - 1);
    return { start, end: start, text: markup };
  }

  /** The text in pieces, so that a book is never held twice. Takes edits that do not overlap. Their markup may use the prefix `w`. */
  *edited(edits: readonly Fix[]): Generator<string> {
    const { name, start, tag } = this.root,
      at = start + '<'.length + tag.length;
    const binding = name.startsWith('w:') && !this.bindsUsualPrefix ? ` xmlns:w="${this.namespace}"` : '';
    const all = [{ start: at, end: at, text: binding }, ...edits];
    let [piece, reached] = ['', 0];
    for (const edit of all.sort((a, b) => a.start - b.start || a.end - b.end)) {
      piece += this.source.slice(reached, edit.start) + edit.text;
      reached = edit.end;
      if (piece.length < PIECE) continue;
      yield piece;
      piece = '';
    }
    yield piece + this.source.slice(reached);
  }
}
