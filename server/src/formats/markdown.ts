import type { SyntaxNode } from '@lezer/common';
import type { MarkdownParser } from '@lezer/markdown';
import { mayHoldBijoy } from '../text/bijoy-sign';
import { runToEnd } from '../text/steps';
import { DIRECTIVE_PREFIX } from './directives';
import { mayHoldBangla } from './detect';
import { readFrontMatter } from './front-matter';
import { readLeaf } from './markdown-leaf';
import { markdownParser, mdxParser } from './markdown-syntax';
import type { Prose } from './prose';
import { ProseCollector } from './prose-collector';
import { type Section, Sections, type Syntax } from './sections';

/** YAML or TOML. Its first line must look like a setting, or it is prose between two rules. */
const FRONT_MATTER = new RegExp(
  /^(?:---[ \t]*\n(?:\s*(?:#|[^\s:]+ ?:|[\w ]+:)[^]*?\n)??(?:---|\.\.\.)|\+\+\+[ \t]*\n[^]*?\n\+\+\+)[ \t]*(?:\n|$)/.source.replaceAll(
    '\\n',
    String.raw`(?:\r\n|\r(?!\n)|\n)`,
  ),
);
const CONTAINER = /^(?:Blockquote|BulletList|OrderedList|ListItem|Footnote)$/;
const LEAF = /^(?:Paragraph|Task|Table|\w+Heading\d|HTMLBlock|CommentBlock|LinkReference)$/;
const LIST = /^(?:Bullet|Ordered)List$/;

function* childrenOf(parent: SyntaxNode): Generator<SyntaxNode> {
  for (let child = parent.firstChild; child; child = child.nextSibling) yield child;
}

/** `source` starts at `origin` in the text that was parsed. */
function readNodes(nodes: readonly SyntaxNode[], source: string, origin: number, isMdx: boolean): Prose {
  const collector = new ProseCollector();
  // Not by recursion, since quotations may be nested thousands deep.
  const waiting = nodes.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (CONTAINER.test(node.name))
      for (let child = node.lastChild; child; child = child.prevSibling) waiting.push(child);
    if (!LEAF.test(node.name)) continue;
    const text = source.slice(node.from - origin, node.to - origin);
    if (
      !(mayHoldBangla(text) || mayHoldBijoy(text) || text.includes(DIRECTIVE_PREFIX)) ||
      (isMdx && /^(?:import|export) /.test(text))
    )
      continue;
    const kind =
      node.name === 'Paragraph' && !node.matchContext(['ListItem']) && !node.matchContext(['Footnote'])
        ? 'paragraph'
        : 'fragment';
    collector.add(readLeaf(text, node, kind), node.from - origin);
  }
  return collector;
}

/** A section starts at each outermost block that follows a blank line, and at each further item of an outermost list. */
function cut(lines: string, parser: MarkdownParser): Section[] {
  const groups = [{ start: 0, nodes: [] as SyntaxNode[] }];
  for (const block of childrenOf(parser.parse(lines).topNode)) {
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
    read: source => readNodes(nodes, source, start, parser === mdxParser),
  }));
}

const bodyStart = (text: string): number => FRONT_MATTER.exec(text)?.[0].length ?? 0;

export const MARKDOWN: Syntax = { cut: lines => cut(lines, markdownParser), bodyStart, readHead: readFrontMatter };
export const MDX: Syntax = { cut: lines => cut(lines, mdxParser), bodyStart, readHead: readFrontMatter };

export function readMarkdown(source: string): Prose {
  return runToEnd(new Sections(MARKDOWN).read(source));
}
