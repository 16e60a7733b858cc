import type { SyntaxNode } from '@lezer/common';
import type { MarkdownParser } from '@lezer/markdown';
import type { Span } from '../../text/span';
import { BlockBuilder } from '../block-builder';
import { declining } from '../mapped-block';
import { MARKDOWN, MDX } from '../markdown';
import { markdownParser, mdxParser } from '../markdown-syntax';
import type { Block, Entry, Prose } from '../prose';
import type { Syntax } from '../sections';
import type { Literal } from './label';
import { type EntrySyntax, holding } from './syntax';

const KINDS: Readonly<Record<string, string>> = {
  Paragraph: 'paragraph',
  Task: 'item',
  TableHeader: 'row',
  TableRow: 'row',
  FencedCode: 'code',
  CodeBlock: 'code',
  HTMLBlock: 'html',
  LinkReference: 'reference',
};
const LITERALS: Readonly<Partial<Record<string, Literal['kind']>>> = {
  URL: 'link',
  InlineCode: 'code',
  Opaque: 'other',
};
/** What stands around the words of a heading or a task. */
const MARGINS = /^(?:#+ +|\[[ xX]\] +)?([^]*?)(?: +#+|\n[ \t>]*[=-]+)?\s*$/d;
const WRAP = /\n[ \t>]*/g;
const ESCAPE = declining(/[\\`*_<>[\]|&$~{}#]/);

function kindOf(node: SyntaxNode): string | undefined {
  if (/Heading\d$/.test(node.name)) return `heading ${node.name.at(-1)}`;
  return node.name === 'Paragraph' && node.parent?.name === 'ListItem' ? 'item' : KINDS[node.name];
}

function valueOf(source: string, { from, to }: SyntaxNode, kind: string): Block {
  const builder = new BlockBuilder(source, ESCAPE);
  if (kind === 'code') builder.copy(from, to);
  else {
    const [start, end] = MARGINS.exec(source.slice(from, to))?.indices?.[1] ?? [0, to - from];
    builder.rewrite({ start: from + start, end: from + end }, WRAP, () => ' ');
  }
  return builder.take('fragment');
}

function readBlocks(source: string, parser: MarkdownParser): Prose {
  const entries: Entry[] = [],
    comments: Span[] = [];
  let literals: Literal[] = [];
  parser.parse(source).iterate({
    enter({ node, name, from, to }) {
      const kind = kindOf(node);
      if (kind) {
        literals = [];
        const isScript = parser === mdxParser && /^(?:import|export) /.test(source.slice(from, to));
        const key = isScript ? 'code' : kind;
        entries.push({ label: { key, literals }, value: valueOf(source, node, key) });
      }
      const literal = LITERALS[name];
      if (literal) literals.push({ kind: literal, text: source.slice(from, to).replace(WRAP, ' ') });
      else if (/^(?:Comment|CommentBlock|LinkReference)$/.test(name)) comments.push({ start: from, end: to });
    },
  });
  return holding(source, entries, comments);
}

/** The sections are those of the prose. Front matter is left out. */
function blocksOf({ cut, bodyStart }: Syntax, parser: MarkdownParser): EntrySyntax {
  const read = (source: string): Prose => readBlocks(source, parser);
  return { bodyStart, cut: (lines, state) => Array.from(cut(lines, state), section => ({ ...section, read })) };
}

export const MARKDOWN_ENTRIES = blocksOf(MARKDOWN, markdownParser);
export const MDX_ENTRIES = blocksOf(MDX, mdxParser);
