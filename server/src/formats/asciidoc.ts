import type { Span } from '../text/span';
import { ASCIIDOC_INLINE } from './asciidoc-inline';
import { asItem, asValue, guarded, withEdits } from './block-views';
import { withCheckedFixes } from './checked-fixes';
import { PROSE_KEY } from './front-matter';
import { LineReader } from './line-reader';
import { isBlank, type Line, splitSpan } from './lines';
import { inParts, type Reading } from './parts';
import type { BlockKind } from './prose';

/** Of listings, literal and raw text, comments, and tables of data. */
const VERBATIM_DELIMITER = /^(?:-{4,}|\.{4,}|\+{4,}|\/{4,}|[,:]={3,})(?=\s*$)|^```(?!`)/;
/** Of blocks that hold other blocks. */
const DELIMITER = /^(?:={4,}|\*{4,}|_{4,}|--|[|!]={3,})\s*$/;
const ATTRIBUTES = /^\[(?:\[[^[\]]*\]|(?![\s[])[^]*)\]\s*$/;
const ATTRIBUTE_ENTRY = /^:!?([^\s:!][^:]*?)!?:(?:\s+|$)/;
const HEADING = /^(?:={1,6}|#{1,6})\s+(?=\S)/;
const UNDERLINE = /^([=\-~^+])\1+$/;
const BLOCK_TITLE = /^\.(?=[^\s.])/;
const BLOCK_MACRO = /^[a-z][\w-]*::(?:[^\s[][^[]*)?\[.*\]\s*$/;
const ITEM = /^\s*(?:-|\*{1,5}|\.{1,5}|•|\d+\.|[a-zA-Z]\.|[ivx]+\)|<(?:\d+|\.)>)\s+(?:\[[ x*]\]\s+)?/;
/** What ends the term of a description list. */
const TERM_END = /(?<=[^\s:])(?::{2,4}|;;)(?:\s|$)/;
const LABEL = /^(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):\s+|^--\s+|^>+\s*/;
/** With the span, alignment and style that may stand before it. */
const CELL_START = /(?:(?<!\S)(?:[\d.]{1,7}[*+])?[<^>]?(?:\.[<^>])?[adehlms]?)?(?<!\\)\|/g;
/** Captions and labels are what a translated document sets. */
const PROSE_ATTRIBUTE = /^doctitle$|-(?:caption|title|label)$/;

/** How the attributes above a block say it is to be read. */
type Style = '' | 'code' | 'comment' | 'lines';

function styleOf(attributes: string): Style {
  if (/^\[(?:source|listing|literal|pass|stem|latexmath|asciimath)\b|^\[,|\bformat="?[cdt]sv/.test(attributes))
    return 'code';
  if (attributes.startsWith('[comment')) return 'comment';
  return /^\[verse\b|hardbreaks/.test(attributes) ? 'lines' : '';
}

const endsParagraph = (line: Line): boolean =>
  isBlank(line) ||
  line.text.trimEnd() === '+' ||
  [VERBATIM_DELIMITER, DELIMITER, ATTRIBUTES].some(pattern => pattern.test(line.text));

class AsciiDocReader extends LineReader {
  private style: Style;
  private inTable: boolean;

  constructor(source: string, state: string) {
    super(source, ASCIIDOC_INLINE);
    this.inTable = state.startsWith('|');
    this.style = state.replace('|', '') as Style;
  }

  override read(): Reading {
    return { ...super.read(), state: (this.inTable ? '|' : '') + this.style };
  }

  protected readBlock(line: Line): void {
    if (this.readPreamble(line)) return;
    const { style } = this;
    this.style = '';
    const delimiter = VERBATIM_DELIMITER.exec(line.text)?.[0];
    if (delimiter) this.readDelimited(line, delimiter, delimiter.startsWith('/') ? 'comment' : 'code');
    else if (!DELIMITER.test(line.text)) this.readUndelimited(line, style);
    else if (style) this.readDelimited(line, line.text.trimEnd(), style);
    else if (line.text.startsWith('|')) this.inTable = !this.inTable;
  }

  /** What may stand between a block's attributes and the block. False if the line is none of that. */
  private readPreamble(line: Line): boolean {
    const { text, start, end } = line;
    if (/^\/\/(?!\/)/.test(text)) this.comments.push(line);
    else if (ATTRIBUTES.test(text)) this.style = styleOf(text) || this.style;
    else if (BLOCK_TITLE.test(text)) this.add({ start: start + 1, end }, 'fragment', guarded);
    else if (ATTRIBUTE_ENTRY.test(text)) this.readAttributeEntry(line);
    else return /^(?:ifn?def|ifeval|endif)::/.test(text);
    return true;
  }

  private readAttributeEntry(first: Line): void {
    const [written = '', name = ''] = ATTRIBUTE_ENTRY.exec(first.text) ?? [];
    const isProse = PROSE_KEY.test(name) || PROSE_ATTRIBUTE.test(name);
    for (let line: Line | undefined = first; line;) {
      const goesOn: boolean = line.text.endsWith(' \\');
      const start = line.start + (line === first ? written.length : 0);
      if (isProse) this.add({ start, end: line.end - Number(goesOn) }, 'fragment', asValue);
      line = goesOn ? this.take() : undefined;
    }
  }

  private readDelimited(first: Line, delimiter: string, style: Style): void {
    const lines = this.takeUntil(({ text }) => text.trimEnd() === delimiter, delimiter);
    this.addStyled([first, ...lines, this.take() ?? []].flat(), style);
  }

  private addStyled(lines: readonly Line[], style: Style): void {
    if (style === 'comment') this.comments.push({ start: lines[0].start, end: lines[lines.length - 1].end });
    if (style === 'lines') for (const line of lines) this.add(line, 'fragment');
  }

  private readUndelimited(line: Line, style: Style): void {
    const { text, start, end } = line;
    const heading = HEADING.exec(text)?.[0];
    const isItem = ITEM.test(text) || TERM_END.test(text);
    // Cross references can name a section by its title.
    if (heading) this.readHeading({ start: start + heading.length, end }, heading.trim() === '=');
    else if (BLOCK_MACRO.test(text)) {
      if (text.startsWith('image')) this.add(line, 'fragment');
    } else if (style && !(style === 'lines' && (isItem || this.inTable)))
      this.addStyled([line, ...this.takeUntil(endsParagraph)], style);
    else if (!isItem && this.isUnderlined(line)) this.readUnderlined(line);
    else if (/^\s/.test(text) && !isItem && !this.inTable) this.takeUntil(endsParagraph);
    else if (text.trimEnd() !== '+') this.readParagraph(line);
  }

  /** The lines right under a document's title name its authors and its version, unless they hold sentences. */
  private readHeading(words: Span, isDocumentTitle: boolean): void {
    this.add(words, 'fragment', guarded);
    if (isDocumentTitle) this.takeWhile(line => !endsParagraph(line) && !/^[:/=]|[।?!]/.test(line.text));
  }

  private isUnderlined({ text }: Line): boolean {
    const underline = this.next?.text.trimEnd() ?? '';
    return UNDERLINE.test(underline) && Math.abs(underline.length - text.trimEnd().length) <= 1;
  }

  /** An underline that is not as long as its title opens a block instead. */
  private readUnderlined(title: Line): void {
    this.take();
    this.add(title, 'fragment', block =>
      guarded(withEdits(block, edit => (edit.text.length === edit.end - edit.start ? edit : undefined))),
    );
  }

  private readParagraph(first: Line): void {
    const item = ITEM.exec(first.text)?.[0];
    const term = item ? null : TERM_END.exec(first.text);
    const isItem = item !== undefined || term !== null;
    const more = this.takeWhile(
      line =>
        !endsParagraph(line) &&
        !/^(?:[-*|>]|--|\*+|\.+) |^\|/.test(line.text) &&
        !(isItem && (ITEM.test(line.text) || TERM_END.test(line.text))),
    );
    let start = first.start + (item ?? LABEL.exec(first.text)?.[0] ?? '').length;
    if (term) {
      this.addCells({ start: first.start, end: first.start + term.index }, 'fragment');
      start = first.start + term.index + term[0].length;
    }
    const isWhole = !isItem && !/^(?:>|--)/.test(first.text);
    this.addCells({ start, end: (more.at(-1) ?? first).end }, isWhole ? 'paragraph' : 'fragment', item);
  }

  private addCells(span: Span, kind: BlockKind, marker = ''): void {
    if (!this.inTable) return this.add(span, kind, block => asItem(block, marker));
    for (const cell of splitSpan(this.source, span, CELL_START)) {
      const isLiteral = /(?:^|[\s+*<^>])[lm]\|$/.test(this.source.slice(Math.max(0, cell.start - 3), cell.start));
      if (!isLiteral) this.add(cell, 'fragment');
    }
  }
}

const BOUNDARY = /\n[ \t]*\n|\n(?=\||[-*.] )/g;

export const ASCIIDOC = inParts(
  BOUNDARY,
  withCheckedFixes((source, state) => new AsciiDocReader(source, state).read()),
);
