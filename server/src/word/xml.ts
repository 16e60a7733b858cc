import { escapeUTF8 } from 'entities/escape';
import sax, { type QualifiedTag } from 'sax';
import { lastAtOrBefore } from '../text/search';
import type { Fix, Span } from '../text/span';
import { runToEnd, type Steps } from '../text/steps';
import { damaged } from './archive';
import { runInTurns } from './turns';

/** The usual prefixes, whatever a file calls them. Each namespace has a transitional and a strict name. */
const PREFIXES = new Map([
  ['http://schemas.openxmlformats.org/wordprocessingml/2006/main', 'w:'],
  ['http://purl.oclc.org/ooxml/wordprocessingml/main', 'w:'],
  ['http://schemas.openxmlformats.org/officeDocument/2006/math', 'm:'],
  ['http://purl.oclc.org/ooxml/officeDocument/math', 'm:'],
  ['http://schemas.openxmlformats.org/markup-compatibility/2006', 'mc:'],
]);
/** Word itself nests a few dozen deep at most. */
const MAX_DEPTH = 500;
/** They take about a gigabyte of memory. A book of 300,000 words in Bijoy, in which Word marks each as misspelt, has half as many. */
const MAX_ELEMENTS = 6_000_000;
/** In characters: about so much is parsed in one step, or written in one piece. */
const PIECE = 32_768;
const NO_CHILDREN: readonly Element[] = [];

/** An element, and where it stands in its part. */
export interface Element extends Span {
  /** With its usual prefix, or none outside Word's namespaces. */
  readonly name: string;
  /** The name as it is written. */
  readonly tag: string;
  /** By their names without a prefix. */
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly parent?: Element;
  children: readonly Element[];
  /** Past the start tag. */
  readonly contentStart: number;
  end: number;
  text: string;
}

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

type StartTag = Pick<Element, 'name' | 'tag' | 'attributes'>;

function startTagOf({ uri, local, name, attributes }: QualifiedTag): StartTag {
  const entries = Object.values(attributes).map(attribute => [attribute.local, attribute.value]);
  return { name: (PREFIXES.get(uri) ?? '') + local, tag: name, attributes: Object.fromEntries(entries) };
}

interface Parsed {
  readonly root: Element;
  readonly rootTag: QualifiedTag;
}

function* parse(name: string, source: string): Steps<Parsed> {
  const parser = sax.parser(true, { xmlns: true });
  const open: { element: Element; children: Element[] }[] = [];
  // A book has a million elements, but few different tags.
  const known = new Map<string, StartTag & { uri: string }>();
  let count = 0;
  let first: Parsed | undefined;
  parser.onerror = error => {
    throw damaged(`${name} is not well-formed XML`, error);
  };
  parser.ondoctype = () => {
    throw damaged(`${name} has a document type`);
  };
  parser.onopentag = opened => {
    const tag = opened as QualifiedTag,
      parent = open.at(-1),
      start = parser.startTagPosition - 1;
    const written = source.slice(start, parser.position);
    let shared = known.get(written);
    if (shared?.uri !== tag.uri) known.set(written, (shared = { ...startTagOf(tag), uri: tag.uri }));
    const element: Element = {
      name: shared.name,
      tag: shared.tag,
      attributes: shared.attributes,
      parent: parent?.element,
      children: NO_CHILDREN,
      start,
      contentStart: parser.position,
      end: parser.position,
      text: '',
    };
    parent?.children.push(element);
    first ??= { root: element, rootTag: tag };
    if (open.push({ element, children: [] }) > MAX_DEPTH) throw new Error('too deeply nested to read as docx');
    if (++count > MAX_ELEMENTS)
      throw new Error(`has more than ${MAX_ELEMENTS / 1e6} million elements in ${name}; split it`);
  };
  parser.ontext = parser.oncdata = text => {
    if (open.length > 0) open[open.length - 1].element.text += text;
  };
  parser.onclosetag = () => {
    const { element, children } = open[open.length - 1];
    open.pop();
    element.end = parser.position;
    // A copy has no room to grow.
    if (children.length > 0) element.children = children.slice();
  };
  // The parser refuses to pause in a long attribute, and none has this mark.
  for (let at = 0, next = 0; next >= 0; at = next) {
    next = source.indexOf('<', at + PIECE);
    parser.write(source.slice(at, next < 0 ? undefined : next));
    yield;
  }
  parser.close();
  if (!first) throw damaged(`${name} is empty`);
  return first;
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
