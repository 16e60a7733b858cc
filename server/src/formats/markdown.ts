import type { SyntaxNode } from '@lezer/common';
import type { MarkdownParser } from '@lezer/markdown';
import { hasBangla } from '../text/script';
import { runToEnd } from '../text/steps';
import { asItem } from './block-views';
import { readFrontMatter } from './front-matter';
import { readLeaf } from './markdown-leaf';
import { nameOfFence, readFence, readFenceTitle, readHtmlBlock } from './markdown-nested';
import { markdownParser, mdxParser, textParser, withPlainFences } from './markdown-syntax';
import type { Prose, ReadingOptions } from './prose';
import { ProseCollector } from './prose-collector';
import { type Section, Sections, type Syntax } from './sections';
import { isWorthReading } from './worth-reading';

/** YAML or TOML. Its first line must look like a setting, or it is prose between two rules. */
const FRONT_MATTER = new RegExp(
  /^(?:---[ \t]*\n(?:\s*(?:#|[^\s:]+ ?:|[\w ]+:)[^]*?\n)??(?:---|\.\.\.)|\+\+\+[ \t]*\n[^]*?\n\+\+\+)[ \t]*(?:\n|$)/.source.replaceAll(
    '\\n',
    String.raw`(?:\r\n|\r(?!\n)|\n)`,
  ),
);
const CONTAINER = /^(?:Blockquote|BulletList|OrderedList|ListItem|Footnote|Admonition|SilentBlock)$/;
const LEAF = /^(?:Paragraph|Task|Table|\w+Heading\d?|HTMLBlock|CommentBlock|LinkReference|FencedCode)$/;
const LIST = /^(?:Bullet|Ordered)List$/;
/** Each fence of prose inside another has its lines read once more. */
const DEEPEST_FENCE = 4;

interface Dialect {
  readonly parser: MarkdownParser;
  /** The names of the fences that hold prose, in lower case. */
  readonly fences: readonly string[];
  /** How many such fences lie round the text. */
  readonly depth: number;
}

function* childrenOf(parent: SyntaxNode): Generator<SyntaxNode> {
  for (let child = parent.firstChild; child; child = child.nextSibling) yield child;
}

function readText(source: string, dialect: Dialect): Prose {
  return runToEnd(new Sections({ cut: lines => cut(lines, dialect) }).read(source));
}

function readProseFence(text: string, fence: SyntaxNode, dialect: Dialect): Prose {
  const { from, to } = fence.getChild('CodeInfo') ?? { from: fence.from, to: fence.from };
  const info = { start: from - fence.from, end: to - fence.from };
  if (dialect.depth >= DEEPEST_FENCE || !dialect.fences.includes(nameOfFence(text.slice(info.start, info.end))))
    return { blocks: [] };
  const read = (source: string): Prose => readText(source, { ...dialect, depth: dialect.depth + 1 });
  const { blocks, comments } = readFence(text, fence, read);
  return { blocks: readFenceTitle(text, info, read).concat(blocks), comments };
}

/** `text` is that of the node alone. */
function readNode(text: string, node: SyntaxNode, dialect: Dialect): Prose {
  const { name } = node;
  if (name === 'FencedCode') return readProseFence(text, node, dialect);
  if (name === 'LinkReference' || (name === 'CommentBlock' && !hasBangla(text)))
    return { blocks: [], comments: [{ start: 0, end: text.length }] };
  if (name === 'HTMLBlock' || name === 'CommentBlock')
    return readHtmlBlock(text, source => readText(source, { ...dialect, parser: textParser }));
  const isParagraph = name === 'Paragraph' && !node.matchContext(['ListItem']) && !node.matchContext(['Footnote']);
  return readLeaf(text, node, isParagraph ? 'paragraph' : 'fragment');
}

/** `source` starts at `origin` in the text that was parsed. */
function readNodes(nodes: readonly SyntaxNode[], source: string, origin: number, dialect: Dialect): Prose {
  const isMdx = dialect.parser === mdxParser;
  const collector = new ProseCollector();
  // Not by recursion, since quotations may be nested thousands deep.
  const waiting = nodes.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (CONTAINER.test(node.name))
      for (let child = node.lastChild; child; child = child.prevSibling) waiting.push(child);
    if (!LEAF.test(node.name)) continue;
    const text = source.slice(node.from - origin, node.to - origin);
    if (!isWorthReading(text) || (isMdx && /^(?:import|export) /.test(text))) continue;
    const { blocks, comments } = readNode(text, node, dialect);
    const before = node.name === 'Paragraph' ? node.prevSibling : null;
    const marker = before?.name === 'ListMark' ? source[before.from - origin] : '';
    collector.add({ blocks: blocks.map(block => asItem(block, marker)), comments }, node.from - origin);
  }
  return collector;
}

/** A section starts at each outermost block that follows a blank line, and at each further item of an outermost list. */
function cut(lines: string, dialect: Dialect): Section[] {
  const groups = [{ start: 0, nodes: [] as SyntaxNode[] }];
  for (const block of childrenOf(dialect.parser.parse(withPlainFences(lines)).topNode)) {
    for (const node of LIST.test(block.name) ? childrenOf(block) : [block]) {
      const start = lines.lastIndexOf('\n', node.from - 1) + 1;
      const last = groups[groups.length - 1];
      const isLaterItem = node.name === 'ListItem' && node.from > block.from;
      if (start > last.start && (isLaterItem || lines[start - 2] === '\n')) groups.push({ start, nodes: [node] });
      else last.nodes.push(node);
    }
  }
  return groups.map(({ start, nodes }, index) => ({
    length: (groups[index + 1]?.start ?? lines.length) - start,
    read: source => readNodes(nodes, source, start, dialect),
  }));
}

const bodyStart = (text: string): number => FRONT_MATTER.exec(text)?.[0].length ?? 0;

function syntaxOf(parser: MarkdownParser, { proseFences = [] }: ReadingOptions): Syntax {
  const dialect = { parser, fences: proseFences.map(nameOfFence), depth: 0 };
  return { cut: lines => cut(lines, dialect), bodyStart, readHead: readFrontMatter };
}

export const markdownSyntax = (options: ReadingOptions): Syntax => syntaxOf(markdownParser, options);
export const mdxSyntax = (options: ReadingOptions): Syntax => syntaxOf(mdxParser, options);
export const MARKDOWN = markdownSyntax({});
export const MDX = mdxSyntax({});
