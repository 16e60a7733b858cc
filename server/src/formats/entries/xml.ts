import { type Handler, Parser } from 'htmlparser2';
import type { Span } from '../../text/span';
import { BlockBuilder } from '../block-builder';
import { nested } from '../block-views';
import { declining } from '../mapped-block';
import { inParts } from '../parts';
import type { Block, Entry } from '../prose';
import { addUnescaped, escapeLike } from '../quoted';
import { splitFlags } from './flags';
import type { Label } from './label';
import { holding } from './syntax';

interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly parent?: Element;
  /** Its place among its parent's children. */
  readonly index: number;
  /** It is one of the `HOLDERS`, or lies within one. */
  readonly isHeld?: boolean;
  children: number;
  /** The text of its XLIFF source. */
  source?: string;
}

/** Notes to the translator around a stretch of text. */
const ANNOTATION = /^(?:xliff:g|mrk|sm|em)$/;
/** XLIFF's stand-ins for a program's own markup. Their `id` is all that a translation must keep. */
const STAND_IN = /^(?:x|bx|ex|ph|bpt|ept|it|sc|ec)$/;
/** The elements that hold one string, with all its forms. A section ends with one. */
const HOLDERS = ['string', 'plurals', 'string-array', 'data', 'trans-unit', 'unit'];
const BOUNDARY = new RegExp(`</(?:${HOLDERS.join('|')})>`, 'g');
/** Android's apps state it in the comment before a string, or in its description. */
const CHAR_LIMIT = /\[CHAR[ _-]LIMIT\s*[=:]\s*(\d+)\]/i;
const UNFINISHED = /^(?:new|needs-(?:translation|adaptation|l10n))$/;

/** Android and .NET name a string on its element or on the one around it. */
function resourceLabel({ name, attributes, parent, index }: Element): Label | undefined {
  const named = name === 'string' ? attributes : (parent?.attributes ?? {});
  const flags = [
    ...(named.translatable === 'false' || named.type || named.mimetype ? ['read-only'] : []),
    ...(named.formatted === 'false' ? ['no-c-format'] : []),
    ...splitFlags(named['weblate-flags'] ?? ''),
  ];
  const place = `${parent?.name}/${name}`;
  if (place === 'resources/string' || place === 'data/value')
    return { key: named.product ? `${named.name}@${named.product}` : named.name, flags };
  if (place === 'plurals/item') return { key: `${named.name}.${attributes.quantity}`, flags };
  return place === 'string-array/item' ? { key: `${named.name}.${index}`, flags } : undefined;
}

/** XLIFF measures in pixels unless it names another unit. */
function xliffLimits({ maxwidth, maxheight, 'size-unit': unit }: Element['attributes']): string[] {
  if (maxwidth && unit === 'char') return ['xml-text', `max-length:${maxwidth}`];
  return maxheight && unit === 'row' ? [`max-lines:${maxheight}`] : [];
}

function xliffLabel({ attributes, parent }: Element): Label {
  const unit = (parent?.name === 'segment' ? parent.parent : parent)?.attributes ?? {};
  const flags = [
    ...(UNFINISHED.test(attributes.state) ? ['fuzzy'] : []),
    ...(unit.translate === 'no' ? ['read-only'] : []),
    ...xliffLimits(unit),
    ...splitFlags(unit['weblate-flags'] ?? ''),
  ];
  return { key: unit.resname ?? unit.id ?? '', source: parent?.source ?? '', flags };
}

const isXliffText = ({ name, parent }: Element): boolean =>
  (name === 'source' || name === 'target') && (parent?.name === 'trans-unit' || parent?.name === 'segment');

/** Android drops the white space around a string and folds that within it, unless the string is in quotes. */
function asAndroidReads(value: Block): Block {
  const { text } = value;
  const [start, end] = [text.length - text.trimStart().length, text.trimEnd().length];
  const isQuoted = end > start + 1 && text[start] === '"' && text[end - 1] === '"';
  const folder = new BlockBuilder(text);
  if (isQuoted) folder.copy(start + 1, end - 1);
  else folder.rewrite({ start, end }, /[ \t\n]{2,}|\n/g, () => ' ');
  const folded = nested(value, folder.take('fragment'));
  const builder = new BlockBuilder(folded.text, escapeLike(folded.text));
  addUnescaped(builder, { start: 0, end: folded.text.length });
  return nested(folded, builder.take('fragment'));
}

/** A limit that the string itself breaks is out of date. */
function withCharLimit({ label, value }: Entry, note: string): Entry {
  const limit = Number(CHAR_LIMIT.exec(note)?.[1]);
  if (!(value.text.replace(/<[^<>]*>/g, '').length <= limit)) return { label, value };
  return { label: { ...label, flags: ['xml-text', `char-limit:${limit}`, ...(label.flags ?? [])] }, value };
}

/** Collects the strings of Android resources, .resx and XLIFF, with the tags inside them as text. */
class StringCollector implements Partial<Handler> {
  readonly entries: Entry[] = [];
  readonly comments: Span[] = [];
  /** If the source ends just after a string's holder: the name of the element around that. */
  endsWithin?: string;
  private readonly parser = new Parser(this, { xmlMode: true });
  private readonly builder: BlockBuilder;
  private element?: Element;
  /** The comment that stands just before the present string. */
  private note = '';
  /** The element whose text is being collected, and the stand-in within it that is being passed over. */
  private string?: Element;
  private standIn?: { readonly element: Element; readonly start: number };

  /** `within` names the element in which the source starts. */
  constructor(
    private readonly source: string,
    within: string,
  ) {
    this.builder = new BlockBuilder(source, declining(/[<>&]/));
    this.element = { name: within, attributes: {}, index: 0, children: 0 };
    this.parser.end(source);
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    const parent = this.element;
    const isHeld = parent?.isHeld || HOLDERS.includes(name);
    const element = { name, attributes, parent, index: parent ? parent.children++ : 0, isHeld, children: 0 };
    this.element = element;
    if (!this.string) {
      if (isXliffText(element) || resourceLabel(element)?.key) this.string = element;
    } else if (STAND_IN.test(name)) this.standIn ??= { element, start: this.span.start };
    else this.addTag(name);
  }

  onclosetag(name: string, isImplied: boolean): void {
    const { element, standIn } = this;
    this.element = element?.parent;
    if (!isImplied && element?.isHeld && !this.element?.isHeld && this.span.end === this.source.length)
      this.endsWithin = this.element?.name;
    if (element && element === this.string) this.finish(element);
    else if (standIn && element === standIn.element) {
      const { id, startRef } = element.attributes;
      this.builder.substitute(standIn.start, this.span.end, `<${name} id="${id ?? startRef}"/>`);
      this.standIn = undefined;
    } else if (this.string && !isImplied) this.addTag(name);
    if (!this.element?.isHeld) this.note = '';
  }

  ontext(text: string): void {
    if (!this.string || this.standIn) return;
    const { start, end } = this.span;
    const written = this.source.slice(start, end);
    // The span of a CDATA section takes in its markers.
    const at = written.startsWith('&') ? -1 : written.indexOf(text, written.startsWith('<![CDATA[') ? 9 : 0);
    if (at < 0) this.builder.substitute(start, end, text);
    else this.builder.copy(start + at, start + at + text.length);
  }

  oncomment(text: string): void {
    this.note = text;
    this.comments.push(this.span);
  }

  private get span(): Span {
    return { start: this.parser.startIndex, end: Math.min(this.parser.endIndex + 1, this.source.length) };
  }

  private addTag(name: string): void {
    if (!this.standIn && !ANNOTATION.test(name)) this.builder.copy(this.span.start, this.span.end);
  }

  private finish(element: Element): void {
    const value = this.builder.take('fragment');
    this.string = undefined;
    const label = resourceLabel(element);
    const note = element.attributes.description ?? element.parent?.attributes.description ?? this.note;
    if (label && element.name === 'value') this.entries.push({ label, value });
    else if (label) this.entries.push(withCharLimit({ label, value: asAndroidReads(value) }, note));
    else if (element.name === 'target') this.entries.push({ label: xliffLabel(element), value });
    else if (element.parent) element.parent.source = value.text;
  }
}

export const XML_ENTRIES = inParts(BOUNDARY, (source, within) => {
  const { entries, comments, endsWithin } = new StringCollector(source, within);
  return {
    ...holding(source, entries, comments),
    state: endsWithin,
    awaits: endsWithin === undefined ? '' : undefined,
  };
});
