import sax, { type QualifiedTag } from 'sax';
import type { Steps } from '../text/steps';
import { damaged } from './archive';
import { type Element, ParsedElement, RepeatedElement, RepeatedRun, type StartTag } from './element';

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
/** They take up to a gigabyte of memory. A book of 300,000 words in Bijoy, in which Word marks each as misspelt, has under half as many. */
const MAX_ELEMENTS = 6_000_000;
/** In characters: about so much is parsed in one step. */
const STEP = 32_768;

/** Nearly all of a book: runs of plain text, as the markup before the text and the text itself, and the marks around misspelt words. */
const USUAL =
  /(<w:r(?: [^<>/]*)?>(?:<w:rPr>(?:<w:[^<>]*\/>){1,64}<\/w:rPr>)?<w:t(?: [^<>/]*)?>)([^<>&]*)<\/w:t><\/w:r>|<w:proofErr [^<>]*\/>/g;

export interface Parsed {
  readonly root: Element;
  readonly rootTag: QualifiedTag;
}

interface Open {
  readonly element: ParsedElement;
  readonly children: Element[];
  /** The same object for as long as no prefix is declared. */
  readonly namespaces: object;
}

/** The library is slow, so it reads usual markup only the first time. What repeats is copied from that. */
class TreeBuilder {
  private readonly parser = sax.parser(true, { xmlns: true });
  private readonly open: Open[] = [];
  private readonly startTags = new Map<string, StartTag & { uri: string }>();
  private readonly originals = new Map<string, Pick<Open, 'namespaces'> & { readonly element: Element }>();
  private parsed?: Parsed;
  private count = 0;
  /** Offsets in the source: how far it has been read, and where the last tag ended. */
  private reached = 0;
  private tagEnd = 0;
  /** So much of it the library has not seen. */
  private skipped = 0;

  constructor(
    private readonly name: string,
    private readonly source: string,
  ) {
    const { parser, open } = this;
    parser.onerror = error => {
      throw damaged(`${name} is not well-formed XML`, error);
    };
    parser.ondoctype = () => {
      throw damaged(`${name} has a document type`);
    };
    parser.onopentag = tag => this.openTag(tag as QualifiedTag);
    parser.ontext = parser.oncdata = text => {
      if (open.length > 0) open[open.length - 1].element.text += text;
    };
    parser.onclosetag = () => {
      const { element, children } = open.pop() as Open;
      element.end = this.tagEnd = this.skipped + parser.position;
      // A copy has no room to grow.
      if (children.length > 0) element.children = children.slice();
    };
  }

  *build(): Steps<Parsed> {
    let stepEnd = STEP;
    for (const { 0: whole, 1: markup = whole, 2: text, index: start } of this.source.matchAll(USUAL)) {
      if (start > this.reached) yield* this.parseUpTo(start);
      this.readUsual(markup, text, start + whole.length);
      if (start < stepEnd) continue;
      stepEnd = start + STEP;
      yield;
    }
    yield* this.parseUpTo(this.source.length);
    this.parser.close();
    if (!this.parsed) throw damaged(`${this.name} is empty`);
    return this.parsed;
  }

  private *parseUpTo(end: number): Steps<void> {
    while (end - this.reached > STEP) {
      // The parser refuses to pause in a long attribute, and none has this mark.
      const next = this.source.indexOf('<', this.reached + STEP);
      this.write(next < 0 ? end : next);
      yield;
    }
    this.write(end);
  }

  private write(end: number): void {
    this.parser.write(this.source.slice(this.reached, end));
    this.reached = end;
  }

  private readUsual(markup: string, text: string | undefined, end: number): void {
    const start = this.reached,
      parent = this.open.at(-1),
      original = this.originals.get(markup);
    // Anywhere but straight after a tag, it may lie in a comment.
    if (!parent || this.tagEnd !== start) return this.write(end);
    if (original?.namespaces !== parent.namespaces) {
      this.write(end);
      const element = parent.children.at(-1);
      if (element?.start === start && element.end === end)
        this.originals.set(markup, { element, namespaces: parent.namespaces });
      return;
    }
    const copy =
      text === undefined
        ? new RepeatedElement(original.element, parent.element, start)
        : new RepeatedRun(original.element, parent.element, start, text);
    parent.children.push(copy);
    this.countUp(1 + original.element.children.length);
    this.skipped += end - start;
    this.reached = this.tagEnd = end;
  }

  private openTag(tag: QualifiedTag): void {
    const { open, parser, startTags } = this;
    const parent = open.at(-1),
      start = this.skipped + parser.startTagPosition - 1;
    this.tagEnd = this.skipped + parser.position;
    const written = this.source.slice(start, this.tagEnd);
    let shared = startTags.get(written);
    if (shared?.uri !== tag.uri) {
      const { uri, local, name, attributes } = tag;
      const entries = Object.values(attributes).map(attribute => [attribute.local, attribute.value]);
      const usualName = (PREFIXES.get(uri) ?? '') + local;
      shared = { name: usualName, tag: name, attributes: Object.fromEntries(entries), length: written.length, uri };
      startTags.set(written, shared);
    }
    const element = new ParsedElement(shared, parent?.element, start);
    parent?.children.push(element);
    this.parsed ??= { root: element, rootTag: tag };
    if (open.push({ element, children: [], namespaces: tag.ns }) > MAX_DEPTH)
      throw new Error('too deeply nested to read as docx');
    this.countUp(1);
  }

  private countUp(elements: number): void {
    if ((this.count += elements) > MAX_ELEMENTS)
      throw new Error(`has more than ${MAX_ELEMENTS / 1e6} million elements in ${this.name}; split it`);
  }
}

export function parse(name: string, source: string): Steps<Parsed> {
  return new TreeBuilder(name, source).build();
}
