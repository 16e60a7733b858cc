import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { OPAQUE } from '../text/script';
import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { asValue, nested } from './block-views';
import { BLOCK_ELEMENTS, Flow, htmlRoleOf, inFileOrder, type Role, type Tag } from './flow';
import { decliningInMarkup } from './mapped-block';
import { readValue } from './message';
import { inParts, type Reading } from './parts';
import type { Block } from './prose';
import { unquote } from './quoted';
import type { Syntax } from './sections';
import { maskTemplates } from './templates';

/** In XML single braces are a message's own, and are read with it. */
const XML_TEMPLATE = /\{\{[^]{0,500}?\}\}|\{%[^]{0,500}?%\}|<%[^]{0,500}?%>/g;
const MASK = new RegExp(`${OPAQUE}+`, 'g');
const PROSE_ATTRIBUTES = new Set([
  'alt',
  'title',
  'placeholder',
  'label',
  'aria-label',
  'android:text',
  'android:hint',
]);
/** Other languages that are written in Bangla letters. */
const OTHER_LANGUAGE = /^(?:as|bpy|mni|sa|syl)(?:-|$)/i;
/** In XML only these are taken to mean what they do in HTML. */
const BORROWED_FROM_HTML = new Set('a b br code em font i p pre script span strong style sub sup u'.split(' '));
/** Placeholders and emphasis in XLIFF, Android resources, DocBook and SVG. */
const XML_ROLES: Readonly<Record<string, Role>> = {
  'xliff:g': 'opaque',
  ph: 'opaque',
  x: 'opaque',
  g: 'inline',
  emphasis: 'inline',
  tspan: 'inline',
};

/** HTML takes all up to their closing tags as text. */
const RAW_TEXT = /^(?:title|textarea|xmp)$/;

/** Turns the tokeniser's events into a flow of text. Tokens alone are enough, and unlike a tree they have exact offsets. */
class MarkupReader implements TokenizerCallbacks {
  readonly flow: Flow;
  readonly comments: Span[] = [];
  readonly attributeBlocks: Block[] = [];
  private readonly value: BlockBuilder;
  private opening = { name: '', start: 0 };
  private attribute = '';
  private attributes = new Map<string, Block>();
  /** How far the current attribute has been read; the tokeniser does not say where a character reference in it lies. */
  private at = 0;
  /** XML has no list of inline elements: one that opens in mid-text is taken as such. */
  private hasText = false;
  private inlineElements: string[] = [];
  /** The end of the last text, tag or comment. */
  private reached = 0;
  private lastTag?: Tag;

  constructor(
    private readonly source: string,
    /** The source as the tokeniser sees it. */
    private readonly masked: string,
    private readonly isXml: boolean,
  ) {
    this.flow = new Flow(source, decliningInMarkup(/[<>&]/, source));
    this.value = new BlockBuilder(source, decliningInMarkup(/[<>&"']/, source));
  }

  /** What has to follow, if all the source has been written and stops inside a tag, a comment, or text that is not checked. */
  get awaits(): Reading['awaits'] {
    const { lastTag, isXml } = this;
    if (this.reached < this.source.length) return '>';
    const isRaw = !isXml && lastTag?.type === 'open' && RAW_TEXT.test(lastTag.name);
    if (isRaw || !this.flow.text) return '</';
    // In HTML the tag that comes next ends the text.
    return isXml && (this.hasText || lastTag?.role !== 'block') ? '' : undefined;
  }

  ontext(start: number, end: number): void {
    // A file that ends inside a tag is reported as text that starts at -1.
    if (start < 0) return;
    this.reached = end;
    this.flow.text?.rewrite({ start, end }, MASK, () => OPAQUE, this.masked);
    this.hasText ||= /\S/.test(this.source.slice(start, end));
  }

  ontextentity(code: number, end: number): void {
    this.reached = end;
    this.flow.text?.substitute(this.source.lastIndexOf('&', end - 1), end, String.fromCodePoint(code));
  }

  oncdata(start: number, end: number, closerLength: number): void {
    if (this.isXml) this.ontext(start, end - closerLength);
  }

  oncomment(start: number, end: number): void {
    this.comments.push({ start, end });
    this.reached = end + 1;
  }

  onopentagname(start: number, end: number): void {
    this.opening = { name: this.source.slice(start, end).toLowerCase(), start: start - 1 };
    this.attributes = new Map();
  }

  onattribname(start: number, end: number): void {
    this.attribute = this.source.slice(start, end).toLowerCase();
    this.at = end;
  }

  onattribdata(start: number, end: number): void {
    this.value.rewrite({ start, end }, MASK, () => OPAQUE, this.masked);
    this.at = end;
  }

  onattribentity(code: number): void {
    const start = this.source.indexOf('&', this.at);
    if (start < 0) return;
    this.at = start + (/^&#?\w*;?/.exec(this.source.slice(start, start + 80))?.[0].length ?? 1);
    this.value.substitute(start, this.at, String.fromCodePoint(code));
  }

  onattribend(): void {
    this.attributes.set(this.attribute, this.value.take('fragment'));
  }

  onopentagend(last: number): void {
    this.open('open', last + 1);
  }

  onselfclosingtag(last: number): void {
    this.open('empty', last + 1);
  }

  onclosetag(start: number, end: number): void {
    const name = this.source.slice(start, end).toLowerCase();
    const wasInline = this.inlineElements.at(-1) === name;
    if (wasInline) this.inlineElements.pop();
    this.pass({
      name,
      type: 'close',
      start: start - 2,
      end: Math.max(end, this.source.indexOf('>', end) + 1),
      role: wasInline ? 'inline' : (this.roleOf(name) ?? 'block'),
    });
  }

  readonly onprocessinginstruction = (): void => undefined;

  ondeclaration(_: number, last: number): void {
    this.reached = last + 1;
  }

  onend(): void {
    this.flow.endBlock();
  }

  private roleOf(name: string): Role | undefined {
    if (!this.isXml || BORROWED_FROM_HTML.has(name)) return htmlRoleOf(name);
    return Object.hasOwn(XML_ROLES, name) ? XML_ROLES[name] : undefined;
  }

  private open(type: Tag['type'], end: number): void {
    const valueOf = (name: string): string => this.attributes.get(name)?.text ?? '';
    const { name, start } = this.opening;
    let role = this.roleOf(name) ?? (!this.hasText ? 'block' : type === 'empty' ? 'opaque' : 'inline');
    if (OTHER_LANGUAGE.test(valueOf('lang') || valueOf('xml:lang'))) {
      if (role === 'block') this.flow.endBlock();
      role = role === 'block' ? 'hidden' : 'opaque';
    }
    if (role === 'inline' && type === 'open' && !this.roleOf(name)) this.inlineElements.push(name);

    const describesPage = name === 'meta' && /(?:description|title)$/.test(valueOf('name') || valueOf('property'));
    for (const [attribute, value] of this.flow.text ? this.attributes : []) {
      if (PROSE_ATTRIBUTES.has(attribute) || (describesPage && attribute === 'content'))
        for (const block of readValue(value, 'wraps')) this.attributeBlocks.push(block);
    }
    this.pass({ name, type, start, end, role });
  }

  private pass(tag: Tag): void {
    if (tag.role === 'block') [this.hasText, this.inlineElements] = [false, []];
    [this.lastTag, this.reached] = [tag, tag.end];
    this.flow.tag(tag);
  }
}

function readMarkup(source: string, masked: string, isXml: boolean, refine: (block: Block) => Block[]): Reading {
  const reader = new MarkupReader(source, masked, isXml);
  const tokenizer = new Tokenizer({ xmlMode: isXml }, reader);
  tokenizer.write(masked);
  const { awaits } = reader;
  tokenizer.end();
  return {
    blocks: inFileOrder(reader.flow.blocks.flatMap(refine).concat(reader.attributeBlocks)),
    comments: reader.comments,
    awaits,
  };
}

/** `seen` is the source with each character of any code that is already known made `OPAQUE`. */
export function readHtml(source: string, seen = source): Reading {
  const { masked, awaits } = maskTemplates(seen);
  const reading = readMarkup(source, masked, false, block => [block]);
  return { ...reading, awaits: awaits ?? reading.awaits };
}

/** Bangla in XML is mostly translations, with placeholders, backslash escapes and escaped HTML in them. */
export function readXml(source: string): Reading {
  const masked = source.replace(XML_TEMPLATE, code => OPAQUE.repeat(code.length));
  return readMarkup(source, masked, true, block => {
    if (!/[\\<{%$&]/.test(block.text)) return [asValue(block)];
    return readValue(
      nested(block, unquote(block.text, [{ start: 0, end: block.text.length }])),
      block.text.includes('\\n') ? 'layout' : 'wraps',
    );
  });
}

/** Astro keeps a page's script between two rules at its top, and Jekyll its settings. */
const afterCodeFence = (page: string): number => /^---[ \t]*[\r\n][^]*?(?<=[\r\n])---/.exec(page)?.[0].length ?? 0;

export const HTML: Syntax = {
  ...inParts(new RegExp(`(?=<(?:${BLOCK_ELEMENTS.join('|')})[\\s>])`, 'gi'), source => readHtml(source)),
  bodyStart: afterCodeFence,
};

export const XML = inParts(/<\/[\w:.-]{1,100}>|\/>/g, readXml);
