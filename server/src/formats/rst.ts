import { hasBangla } from '../text/script';
import type { Span } from '../text/span';
import { asItem, guarded, nested } from './block-views';
import { withCheckedFixes } from './checked-fixes';
import { LineReader } from './line-reader';
import { columnOf, indentOf, isBlank, type Line } from './lines';
import { inParts } from './parts';
import type { Block, BlockKind } from './prose';
import { gridCells, inColumn, simpleCells, widthOf, withRoom } from './rst-columns';
import { RST_INLINE } from './rst-inline';

const BULLET = /^\s*[-*+•‣⁃](?:\s|$)/;
const FIELD = /^\s*:(?![: ])((?:[^:\\`]|\\.|:(?![\s`]|$)){1,200}):(?:\s+|$)/;
/** Bullets, numbers, a footnote's label and the dashes before an author's name. */
const MARKERS = /^\s*(?:(?:[-*+•‣⁃]|---?|\(?(?:\d+|#|[a-zA-Z]|[ivxlcdm]+)[.)]|\.\. +\[[^\s\]]+\])(?:\s+|$)){0,8}/;
const EXPLICIT = /^(?:\.\.|__)(?:\s|$)/;
const DIRECTIVE = /^\.\.\s+(?:\|[^|]+\|\s+)?([\w+.-]+(?::[\w+.-]+)*) ?::(?:\s+|$)/;
const ADORNMENT = /^\s*([!-/:-@[-`{-~])\1*\s*$/;
const GRID_BORDER = /^\s*\+-[-+]*\+\s*$/;
const SIMPLE_BORDER = /^\s*=+(?: +=+)+\s*$/;
/** A shorter underline must be as long as its title. */
const SURE_UNDERLINE = 4;

/**
 * What a directive holds after its name, and then in its body. Any other has an argument that is no prose, and a body that
 * is checked but may be code.
 */
type DirectiveRole = 'prose' | 'title' | 'list' | 'caption' | 'body' | 'terms' | 'code';

const DIRECTIVES: Readonly<Record<DirectiveRole, string>> = {
  prose: `attention caution danger error hint important note tip warning seealso todo epigraph highlights pull-quote compound
    header footer versionadded versionchanged versionremoved deprecated`,
  title:
    'admonition topic sidebar rubric centered contents table replace tab tab-item group-tab dropdown card grid-item-card',
  list: 'list-table hlist',
  caption: 'figure',
  body: 'container only ifconfig class rst-class tabs tab-set grid grid-item',
  terms: 'glossary',
  code: `code code-block sourcecode code-tab literalinclude parsed-literal highlight math raw include image toctree index meta csv-table
    doctest testcode testoutput testsetup testcleanup ipython jupyter-execute plot prompt graphviz graph digraph mermaid uml
    productionlist autosummary unicode date role`,
};
const ROLES = new Map(
  Object.entries(DIRECTIVES).flatMap(([role, names]) => names.split(/\s+/).map(name => [name, role as DirectiveRole])),
);
const PROSE_OPTION = /^(?:alt|caption|subtitle|description)(?: |$)/;

const opensItem = ({ text }: Line): boolean => /\S/.test(MARKERS.exec(text)?.[0] ?? '') || FIELD.test(text);

class RstReader extends LineReader {
  /** Lines that are indented further than this lie in an item, and need no end mark. */
  private itemIndent = Infinity;
  /** Likewise, in a directive whose words may be code or names. */
  private guardIndent = Infinity;

  constructor(
    source: string,
    private readonly isCell = false,
  ) {
    super(source, RST_INLINE);
  }

  protected readBlock(line: Line): void {
    const indent = indentOf(line);
    if (indent <= this.itemIndent) this.itemIndent = Infinity;
    if (indent <= this.guardIndent) this.guardIndent = Infinity;
    const markers = MARKERS.exec(line.text)?.[0] ?? '';
    const rest = { start: line.start + markers.length, end: line.end, text: line.text.slice(markers.length) };
    const isItem = /\S/.test(markers);
    if (isItem) this.enterItem(indent);

    if (GRID_BORDER.test(line.text)) this.readGridTable(line);
    else if (SIMPLE_BORDER.test(line.text)) this.readSimpleTable(line);
    else if (ADORNMENT.test(line.text) && line.text.trim().length > 2) return;
    else if (EXPLICIT.test(rest.text)) this.readExplicit(rest, columnOf(markers));
    else if (rest.text.startsWith('>>> ')) this.takeUntil(isBlank);
    else if (/^\|(?:\s|$)/.test(rest.text))
      this.add({ start: rest.start + 1, end: this.endOfHanging(rest, columnOf(markers)) }, 'fragment');
    else if (this.next && this.isUnderline(this.next, line)) this.readTitle(line, rest);
    else if (FIELD.test(rest.text)) this.readField(rest, indent);
    else if (!isItem) this.readParagraph(rest, indent);
    else if (rest.text) {
      const literalIndent = markers.includes('[') ? indent : columnOf(markers);
      this.addParagraph(rest, this.takeHanging(indent), literalIndent, 'fragment', block => asItem(block, markers));
    }
  }

  protected override add(span: Span, kind: BlockKind, view = (block: Block): Block => block): void {
    const isGuarded = this.guardIndent < Infinity;
    super.add(span, this.isCell || this.itemIndent < Infinity ? 'fragment' : kind, block =>
      view(isGuarded ? guarded(block) : block),
    );
  }

  private enterItem(indent: number): void {
    this.itemIndent = Math.min(this.itemIndent, indent);
  }

  /** The further lines of a paragraph that starts after a marker. */
  private takeHanging(indent: number): Line[] {
    return this.takeWhile(
      line => !isBlank(line) && indentOf(line) > indent && !opensItem(line) && !EXPLICIT.test(line.text.trimStart()),
    );
  }

  private endOfHanging(first: Line, indent: number): number {
    return (this.takeHanging(indent).at(-1) ?? first).end;
  }

  private takeIndented(indent: number): Line[] {
    return this.takeWhile(line => isBlank(line) || indentOf(line) > indent);
  }

  private isUnderline(underline: Line, title: Line): boolean {
    if (!ADORNMENT.test(underline.text) || indentOf(underline) > indentOf(title) || BULLET.test(underline.text))
      return false;
    return underline.text.trim().length >= Math.min(SURE_UNDERLINE, widthOf(title.text.trim()));
  }

  /** A title is also a name that links can use. */
  private readTitle(line: Line, words: Span): void {
    const room = Math.max(0, (this.take()?.text.trimEnd().length ?? 0) - widthOf(line.text.trimEnd()));
    this.add(words, 'fragment', block => guarded(withRoom(block, this.source, room)));
  }

  private readField(line: Line, indent: number): void {
    this.enterItem(indent);
    const start = line.start + (FIELD.exec(line.text)?.[0].length ?? 0);
    this.addParagraph({ start, end: line.end }, this.takeHanging(indent), indent, 'fragment');
  }

  private readParagraph(first: Line, indent: number): void {
    const more = this.takeWhile(line => !isBlank(line) && indentOf(line) === indent && !BULLET.test(line.text));
    // What is indented right below a line defines it.
    if (this.next && !isBlank(this.next) && indentOf(this.next) > indent) this.enterItem(indent);
    this.addParagraph(first, more, indent, 'paragraph');
  }

  /** Two colons at the end of a paragraph show as one, or after a space as none, and say that code follows. */
  private addParagraph(
    first: Span,
    more: readonly Line[],
    indent: number,
    kind: BlockKind,
    view?: (block: Block) => Block,
  ): void {
    const last = more.at(-1);
    const text = this.source.slice(first.start, (last ?? first).end).trimEnd();
    const end = first.start + text.length;
    if (!text.endsWith('::')) return this.add({ start: first.start, end }, kind, view);
    const showsColon = /\S/.test(text.at(-3) ?? '');
    this.add({ start: first.start, end: end - (showsColon ? 1 : 2) }, showsColon ? kind : 'fragment', view);
    if (!this.takeIndented(last ? indentOf(last) : indent).every(isBlank)) return;
    // Code need not be indented if all its lines start with one mark.
    const mark = /^\s*[!-/:-@[-`{-~]/.exec(this.next?.text ?? '')?.[0];
    if (mark && !/[-*+.]$/.test(mark)) this.takeUntil(line => !line.text.startsWith(mark));
  }

  /** A directive, a link's target or a comment. */
  private readExplicit(line: Line, indent: number): void {
    const [written, name] = DIRECTIVE.exec(line.text) ?? [];
    if (written !== undefined)
      return this.readDirective(ROLES.get(name.toLowerCase()), { ...line, start: line.start + written.length }, indent);
    const isEmpty = line.text.trim() === '..' && (!this.next || isBlank(this.next));
    const last = isEmpty ? line : (this.takeIndented(indent).findLast(each => !isBlank(each)) ?? line);
    this.comments.push({ start: line.start, end: last.end });
  }

  private readDirective(role: DirectiveRole | undefined, argument: Span, indent: number): void {
    const more = this.takeHanging(indent);
    if (role === 'prose') this.addParagraph(argument, more, indent, 'paragraph');
    if (role === 'title' || role === 'list')
      this.add({ start: argument.start, end: (more.at(-1) ?? argument).end }, 'fragment', guarded);
    this.readOptions(indent);
    if (role === 'code') this.takeIndented(indent);
    if (role === 'list' || role === 'caption' || role === undefined) this.enterItem(indent);
    if (role === 'terms' || role === undefined) this.guardIndent = Math.min(this.guardIndent, indent);
  }

  private readOptions(indent: number): void {
    for (let line = this.next; line && indentOf(line) > indent; line = this.next) {
      const [written, name] = FIELD.exec(line.text) ?? [];
      if (written === undefined) return;
      this.take();
      const value = { start: line.start + written.length, end: this.endOfHanging(line, indentOf(line)) };
      if (PROSE_OPTION.test(name)) this.add(value, 'fragment');
    }
  }

  private readGridTable(border: Line): void {
    const lines = [border, ...this.takeUntil(({ text }) => !/^\s*[+|]/.test(text))];
    for (const cell of gridCells(this.source, lines).filter(({ text }) => hasBangla(text)))
      for (const block of new RstReader(cell.text, true).read().blocks)
        this.blocks.push(inColumn(nested(cell, block), this.source));
  }

  /** Its last border has a blank line after it. */
  private readSimpleTable(border: Line): void {
    do {
      const rows = this.takeUntil(({ text }) => SIMPLE_BORDER.test(text), '= ');
      for (const { span, isLast } of simpleCells(border, rows))
        this.add(span, 'fragment', block => (isLast ? block : inColumn(block, this.source)));
    } while (this.take() && this.next && !isBlank(this.next));
  }
}

/** Whatever is indented belongs to what stands before it, and so does code after two colons. */
const BOUNDARY = /(?<!::|\s)[ \t]*\n(?:[ \t]*\n)+(?=\S)|\n(?=[-*+] )/g;

export const RST = inParts(
  BOUNDARY,
  withCheckedFixes(source => new RstReader(source).read()),
);
