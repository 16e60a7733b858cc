import {
  Emoji,
  parser,
  Strikethrough,
  Table,
  TaskList,
  type BlockContext,
  type Element,
  type InlineParser,
  type Line,
  type MarkdownConfig,
} from '@lezer/markdown';
import { endsSentence } from './finish';
import { balanced, REACH } from './templates';

function inline(
  name: string,
  node: string,
  opener: string,
  measure: (ahead: string) => number | undefined,
): InlineParser {
  const code = opener.charCodeAt(0);
  return {
    name,
    before: 'Escape',
    parse: (context, next, at) => {
      const length = next === code && measure(context.slice(at, Math.min(context.end, at + REACH)));
      return length ? context.addElement(context.elt(node, at, at + length)) : -1;
    },
  };
}

const matching =
  (pattern: RegExp) =>
  (ahead: string): number | undefined =>
    pattern.exec(ahead)?.[0].length;
const rest = (line: Line): string => line.text.slice(line.pos);

const FOOTNOTE_LABEL = /^\[\^[^\]\s]+\]:/;
/** Of the content of a footnote, an admonition or a tab. */
const INDENT = 4;
/** MkDocs' admonitions and tabs. The group is the title. */
const INDENTED_ADMONITION =
  /^(?:(?:!!!|\?\?\?\+?) ?[\w-]+(?: [\w -]*)?|===[!+]{0,2} +(?="))(?:"(.*)"|(?<= )([^\w"].*))?\s*$/d;
/** The edges of admonitions that are not indented, as GitHub, Obsidian, Docusaurus and PyMdown's blocks mark them. */
const FENCE_LINE =
  /^(?::{3,} ?[a-z]+(?:\[(.*)\]| ([^{]*))\s*$|:::|\[![A-Za-z]+\][+-]?(?: (.*)|$)|\/{3,}(?: [\w-]+(?: ?\|(.*))?)?\s*$)/d;
/** Python-Markdown and kramdown read Markdown on the lines after such a tag. */
const MARKDOWN_TAG = /^<\w+\s(?=[^<>]*\bmarkdown\b(?!-|=["']?0))[^<>]*>\s*$/;

/** The title that a pattern finds in the rest of a line, as a heading. */
function titleOf(context: BlockContext, line: Line, { indices }: RegExpExecArray): Element[] {
  const [from, to] = indices?.slice(1).find(Boolean) ?? [0, 0];
  const origin = context.lineStart + line.pos;
  const content = context.parser.parseInline(rest(line).slice(from, to), origin + from);
  return from < to ? [context.elt('AdmonitionHeading', origin + from, origin + to, content)] : [];
}

/** Lines go on with a block for as long as they are blank, or indented by `indent`. */
function continuesIndented(_: BlockContext, line: Line, indent: number): boolean {
  if (line.next >= 0 && line.indent < line.baseIndent + indent) return false;
  line.moveBaseColumn(line.baseIndent + indent);
  return true;
}

/** Inline parsing is quadratic at worst, so a paragraph is cut at a line break beyond these lengths, and a longer line is read as plain text. */
const LONG_PARAGRAPH = 10_000,
  LONGEST_PARAGRAPH = 20_000,
  LONGEST_LINE = 40_000;

const limits: MarkdownConfig = {
  defineNodes: ['Unparsed'],
  parseBlock: [
    {
      name: 'LongParagraph',
      endLeaf: (_, line, { content }) =>
        content.length > LONG_PARAGRAPH &&
        !line.text.includes('|') &&
        (content.length > LONGEST_PARAGRAPH || endsSentence(content)),
    },
  ],
  parseInline: [
    {
      name: 'Unparsed',
      before: 'Escape',
      parse: (context, _, at) =>
        context.text.length > LONGEST_LINE ? context.addElement(context.elt('Unparsed', at, context.end)) : -1,
    },
  ],
};

const PLAIN_RUN = /[\u0964-\u09ff,]+(?: [\u0964-\u09ff,]+)*/y;

/** The parser would offer each letter to each inline rule, and none of them starts in Bangla. */
const plainRuns: MarkdownConfig = {
  parseInline: [
    {
      name: 'PlainRun',
      before: 'Escape',
      parse: ({ text, offset }, _, at) => {
        PLAIN_RUN.lastIndex = at - offset;
        return PLAIN_RUN.test(text) ? offset + PLAIN_RUN.lastIndex : -1;
      },
    },
  ],
};

/** What static site generators add to GitHub's Markdown. `Opaque` reads as one unchecked word, and `Silent` as nothing. */
const extensions: MarkdownConfig = {
  defineNodes: [
    'Opaque',
    'Silent',
    { name: 'SilentBlock', block: true },
    { name: 'AdmonitionHeading', block: true },
    { name: 'Footnote', block: true, composite: continuesIndented },
    { name: 'Admonition', block: true, composite: continuesIndented },
  ],
  parseInline: [
    inline('Maths', 'Opaque', '$', matching(/^\$\$[^]+?\$\$|^\$(?![\s$])(?:\\.|[^$\\।])+(?<!\s)\$(?!\p{Nd})/u)),
    inline('FootnoteReference', 'Silent', '[', matching(/^\[\^[^\]\s]+\]/)),
    inline('WikiLink', 'Opaque', '[', matching(/^\[\[[^[\]\n]+\]\]/)),
    inline('Attributes', 'Silent', '{', matching(/^\{[:#.][^{}\n]*\}/)),
    inline('Template', 'Opaque', '{', matching(/^\{\{[^]*?\}\}|^\{%[^]*?%\}/)),
  ],
  parseBlock: [
    {
      name: 'Footnote',
      before: 'LinkReference',
      parse: (context, line) => {
        const label = FOOTNOTE_LABEL.exec(rest(line));
        if (!label) return false;
        context.startComposite('Footnote', line.pos, INDENT);
        line.moveBase(line.skipSpace(line.pos + label[0].length));
        return null;
      },
      endLeaf: (_, line) => FOOTNOTE_LABEL.test(rest(line)),
    },
    {
      name: 'Admonition',
      parse: (context, line) => {
        const match = INDENTED_ADMONITION.exec(rest(line));
        if (!match) return false;
        context.startComposite('Admonition', line.pos, line.indent - line.baseIndent + INDENT);
        for (const title of titleOf(context, line, match)) context.addElement(title);
        context.nextLine();
        return true;
      },
      endLeaf: (_, line) => INDENTED_ADMONITION.test(rest(line)),
    },
    {
      name: 'MarkdownTag',
      before: 'HTMLBlock',
      // Indented lines would be taken for code, so they stay in the block of HTML.
      parse: (context, line) => {
        if (!MARKDOWN_TAG.test(rest(line)) || /^(?: {4}|\t)/.test(context.peekLine().slice(line.pos))) return false;
        context.addElement(
          context.elt('HTMLBlock', context.lineStart + line.pos, context.lineStart + line.text.length),
        );
        context.nextLine();
        return true;
      },
    },
    {
      name: 'FenceLine',
      parse: (context, line) => {
        const match = FENCE_LINE.exec(rest(line));
        if (!match) return false;
        const [from, to] = [context.lineStart + line.pos, context.lineStart + line.text.length];
        context.addElement(context.elt('SilentBlock', from, to, titleOf(context, line, match)));
        context.nextLine();
        return true;
      },
      endLeaf: (_, line) => FENCE_LINE.test(rest(line)),
    },
    {
      name: 'MathsBlock',
      // Lines of a formula may look like list items or headings. A blank line ends one that was never closed.
      parse: (context, line) => {
        if (rest(line).trimEnd() !== '$$') return false;
        const start = context.lineStart + line.pos;
        let end = context.lineStart + line.text.length;
        for (let closed = false; context.nextLine() && !closed && line.next >= 0; closed = line.text.includes('$$'))
          end = context.lineStart + line.text.length;
        context.addElement(context.elt('SilentBlock', start, end));
        return true;
      },
    },
  ],
};

const BLOCKS_OF_CODE = ['IndentedCode', 'HTMLBlock', 'MarkdownTag'];

/** In MDX indentation means nothing, and Markdown goes on inside components. */
const mdx: MarkdownConfig = {
  remove: BLOCKS_OF_CODE,
  parseInline: [
    inline('ScriptComment', 'Comment', '{', matching(/^\{\s*\/\*[^]*?\*\/\s*\}/)),
    inline('Expression', 'Opaque', '{', ahead => balanced(ahead, '}')),
    inline('Component', 'HTMLTag', '<', ahead =>
      /^<\/?(?:[A-Za-z][\w.-]*[\s/>]|>)/.test(ahead) ? balanced(ahead, '>') : undefined,
    ),
  ],
};

/** CommonMark allows no backtick after a fence's name, but some sites put code in a quoted title there. This hides it from the parser. */
export function withPlainFences(source: string): string {
  return source.replace(/(?<=```\w{1,20} \w{1,20}=)".*"/g, title => title.replaceAll('`', "'"));
}

// GitHub's bare links are left out: addresses are found later, in the same way for every format.
export const markdownParser = parser.configure([Table, TaskList, Strikethrough, Emoji, limits, plainRuns, extensions]);
export const mdxParser = markdownParser.configure(mdx);
/** For the text of a block of HTML, which has no tags left. */
export const textParser = markdownParser.configure({ remove: BLOCKS_OF_CODE });
