import { asItem, guarded } from './block-views';
import { withCheckedFixes } from './checked-fixes';
import { PROSE_KEY } from './front-matter';
import { between, InlineSyntax } from './inline';
import { LineReader } from './line-reader';
import { indentOf, isBlank, type Line, splitSpan } from './lines';
import { inParts } from './parts';

// A danda is not among the marks that may follow emphasis. The manual's way round that is a space of no width.
const BEFORE = String.raw`(?<![^\s\u200b\-({'"])`;
const AFTER = String.raw`(?![^\s\u200b\-.,;:!?')}["\\])`;
const BRACKETED = String.raw`(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])`;

const INLINE = new InlineSyntax(
  [
    ['break', /\\\\[ \t]*(?:\n|$)/],
    ['silent', /(?<=[*/_+=~\]])\u200b|\u200b(?=[*/_+=~[])/],
    ['link', /\[\[[^[\]]+\]\[([^[\]]+)\]\]/],
    ['note', String.raw`\[fn:[^\s:[\]]*:(${BRACKETED}*)\]`],
    ['silent', /\[fn:[^\s[\]]+\]|\[\d*(?:%|\/\d*)\]|@@[\w-]+:(?:(?!@@)[^])*@@/],
    ['label', /<<<([^<>\n]+)>>>/],
    ['silent', /<<[^<>\n]+>>/],
    ['opaque', /\[\[[^[\]]+\]\]|\[cite[/:][^[\]]*\]|[<[]\d{4}-\d\d-\d\d[^<>[\]\n]*[>\]]|\{\{\{[^{}]*\}\}\}/],
    ['opaque', /(?<!\w)(?:src|call)_[\w-]+(?:\[[^[\]\n]*\])?(?:\{[^{}\n]*\}|\([^()\n]*\))/],
    ['opaque', /(?<![\w-])(?:https?|ftp|file|mailto|doi|id):[^\s[\]()<>]{1,2000}(?<![^\p{L}\p{M}\p{N}/])/u],
    ['opaque', /\\\((?:(?!\\[()])[^])*\\\)|\\\[(?:(?!\\[[\]])[^])*\\\]|\$\$[^$]+\$\$/],
    ['opaque', /\$(?![\s.,;])[^$]+(?<![\s.,])\$(?![^\s\p{P}])|\\[a-zA-Z]+(?:\{[^{}\n]*\})*|(?<=\S)[_^]\{[^{}\n]*\}/u],
    ['opaque', between('=', BEFORE, AFTER)],
    ['opaque', between('~', BEFORE, AFTER)],
    ...[String.raw`\*`, '/', '_', String.raw`\+`].map(mark => ['emphasis', between(mark, BEFORE, AFTER)] as const),
  ],
  /[\\*_=~[\]{}<>|$^]/,
);

const HEADLINE = /^\*+ +(?:(?:TODO|DONE|COMMENT)(?: +|$))?(?:\[#\w+\] *)?/;
const TAGS = /(?<=\s):[^\s]+:\s*$/;
const KEYWORD = /^\s*#\+([^\s:[]+)(?:\[[^\]]*\])?:/;
const BLOCK_START = /^\s*#\+begin_(\w+)/i;
const VERBATIM_BLOCK = /^(?:src|example|export|comment|html|latex)$/;
const ITEM = /^(?:\s*(?:[-+]|\d+[.)])|\s+\*)(?:\s+|$)(?:\[@\w+\]\s*)?(?:\[[ xX-]\]\s+)?|^\[fn:[^\s\]:]+\]/;
const COMMENT = /^\s*#(?:\s|$)/;
/** Keywords, a drawer's edges, lines of fixed width, dates, rules, and the lines across a table. */
const NO_PROSE = /^\s*(?:#\+|:[^\s:]+:\s*$|:(?:\s|$)|(?:SCHEDULED|DEADLINE|CLOSED|CLOCK):|-{5,}\s*$|[|+]-[-+])/;
const ROW = /^\s*\|/;
const ENVIRONMENT = /^\s*\\begin\{([\w*]+)\}/;

const opensBlock = (line: Line): boolean =>
  isBlank(line) || [HEADLINE, ITEM, COMMENT, NO_PROSE, ROW, ENVIRONMENT].some(pattern => pattern.test(line.text));

class OrgReader extends LineReader {
  /** Lines that are indented further than this lie in an item, and need no end mark. */
  private itemIndent = Infinity;

  protected readBlock(line: Line): void {
    const { text, start, end } = line;
    if (indentOf(line) <= this.itemIndent) this.itemIndent = Infinity;
    const headline = HEADLINE.exec(text)?.[0],
      block = BLOCK_START.exec(text)?.[1].toLowerCase(),
      environment = ENVIRONMENT.exec(text)?.[1],
      [keyword = '', name = ''] = KEYWORD.exec(text) ?? [];
    // Links find a headline by its words.
    if (headline)
      this.add(
        { start: start + headline.length, end: start + (TAGS.exec(text)?.index ?? text.length) },
        'fragment',
        guarded,
      );
    else if (block) this.readDelimited(line, block);
    else if (environment && !text.includes('\\end{')) this.takeThrough(`\\end{${environment}}`, '\\end{');
    else if (/^\s*:(?:properties|logbook):\s*$/i.test(text)) this.takeThrough(':end:', /:end:/i);
    else if (COMMENT.test(text)) this.comments.push(line);
    else if (PROSE_KEY.test(name)) this.add({ start: start + keyword.length, end }, 'fragment');
    else if (NO_PROSE.test(text) || environment) return;
    else if (ROW.test(text)) for (const cell of splitSpan(this.source, line, /\|/g)) this.add(cell, 'fragment');
    else this.readParagraph(line);
  }

  /** The lines up to one that holds the closer. A headline ends whatever was left open. */
  private takeThrough(closer: string, awaits: string | RegExp): Line[] {
    const closes = ({ text }: Line): boolean => text.trimStart().toLowerCase().startsWith(closer.toLowerCase());
    const lines = this.takeUntil(line => closes(line) || HEADLINE.test(line.text), awaits);
    if (this.next && closes(this.next)) this.take();
    return lines;
  }

  /** The lines of any other block are read as if it were not there. */
  private readDelimited(first: Line, name: string): void {
    if (name !== 'verse' && !VERBATIM_BLOCK.test(name)) return;
    const lines = this.takeThrough(`#+end_${name}`, /#\+end_/i);
    if (name === 'verse') for (const line of lines) this.add(line, 'fragment');
    if (name === 'comment') this.comments.push({ start: first.start, end: (lines.at(-1) ?? first).end });
  }

  private readParagraph(first: Line): void {
    const marker = ITEM.exec(first.text)?.[0] ?? '';
    const indent = marker && !marker.startsWith('[') ? indentOf(first) : -1;
    if (marker) this.itemIndent = Math.min(this.itemIndent, indentOf(first));
    const { end } = this.takeWhile(line => !opensBlock(line) && indentOf(line) > indent).at(-1) ?? first;
    const whole = { start: first.start + marker.length, end };
    const kind = this.itemIndent < Infinity ? 'fragment' : 'paragraph';
    // In a list, two colons part a term from its description.
    for (const span of marker ? splitSpan(this.source, whole, / ::(?!\S)/g) : [whole])
      this.add(span, kind, block => asItem(block, marker));
  }
}

const BOUNDARY = /\n[ \t]*\n(?=\S)|\n(?=\*{1,99} |[-+] |\|)/g;

export const ORG = inParts(
  BOUNDARY,
  withCheckedFixes(source => new OrgReader(source, INLINE).read()),
);
