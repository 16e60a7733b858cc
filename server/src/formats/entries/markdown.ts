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
const BANGLA_NUMBER = /^[ \t>]*[০-৯]{1,3}[.)।] +/gm;
const ESCAPE = declining(/[\\`*_<>[\]|&$~{}#]/);

type Range = Pick<SyntaxNode, 'from' | 'to'>;

function kindOf(node: SyntaxNode): string | undefined {
  if (/Heading\d$/.test(node.name)) return `heading ${node.name.at(-1)}`;
  return node.name === 'Paragraph' && node.parent?.name === 'ListItem' ? 'item' : KINDS[node.name];
}

/** Markdown knows no list that is numbered in Bangla, and takes it for one paragraph. Its source has items. */
function partsOf(source: string, { from, to }: Range, kind: string): (Range & { readonly kind: string })[] {
  const numbers = kind === 'paragraph' ? [...source.slice(from, to).matchAll(BANGLA_NUMBER)] : [];
  if (numbers[0]?.index !== 0) return [{ from, to, kind }];
  return numbers.map(({ 0: { length }, index }, at) => ({
    from: from + index + length,
    to: at + 1 < numbers.length ? from + numbers[at + 1].index : to,
    kind: 'item',
  }));
}

function valueOf(source: string, { from, to }: Range, kind: string): Block {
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
  let parts: (Range & { readonly literals: Literal[] })[] = [];
  parser.parse(source).iterate({
    enter({ node, name, from, to }) {
      const kind = kindOf(node);
      if (kind) {
        const isScript = parser === mdxParser && /^(?:import|export) /.test(source.slice(from, to));
        parts = partsOf(source, node, isScript ? 'code' : kind).map(part => {
          const literals: Literal[] = [];
          entries.push({ label: { key: part.kind, literals }, value: valueOf(source, part, part.kind) });
          return { ...part, literals };
        });
      }
      const literal = LITERALS[name];
      if (literal)
        parts
          .findLast(part => part.from <= from)
          ?.literals.push({ kind: literal, text: source.slice(from, to).replace(WRAP, ' ') });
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
