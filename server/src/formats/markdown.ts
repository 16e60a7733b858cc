import { TreeFragment, type SyntaxNodeRef, type Tree } from '@lezer/common';
import type { MarkdownParser } from '@lezer/markdown';
import { detached } from '../text/detached';
import { DIRECTIVE_PREFIX } from './directives';
import { mayHoldBangla } from './detect';
import { readLeaf } from './markdown-leaf';
import { markdownParser, mdxParser } from './markdown-syntax';
import { narrowFix } from './narrow-fix';
import type { BlockKind, Prose } from './prose';
import { ProseCollector } from './prose-collector';

/** YAML or TOML. Its first line must look like a setting, or it is prose between two rules. */
const FRONT_MATTER = /^(?:---[ \t]*\n(?:\s*(?:#|[^\s:]+ ?:|[\w ]+:)[^]*?\n)??(?:---|\.\.\.)|\+\+\+[ \t]*\n[^]*?\n\+\+\+)[ \t]*(?:\n|$)/;
const CONTAINER = /^(?:Document|Blockquote|BulletList|OrderedList|ListItem|Footnote)$/;
const LEAF = /^(?:Paragraph|Task|Table|\w+Heading\d|HTMLBlock|CommentBlock|LinkReference)$/;
const NOTHING: Prose = { blocks: [] };

/** The text read last. The next is most often the same after a keystroke, and then only what changed is parsed. */
let previous: { readonly parser: MarkdownParser; readonly text: string; readonly tree: Tree } | undefined;
/** The parser hands back the same subtree for an unchanged paragraph, so its prose can be kept too. */
const leaves = new WeakMap<Tree, { readonly kind: BlockKind; readonly prose: Prose }>();

function parse(text: string, parser: MarkdownParser): Tree {
  let fragments: readonly TreeFragment[] = [];
  if (previous?.parser === parser) {
    const { start, end, text: inserted } = narrowFix(previous.text, { start: 0, end: previous.text.length, text });
    // From the line before, since a line can change what that one means, as the second line of a table does.
    const from = Math.max(0, text.lastIndexOf('\n', text.lastIndexOf('\n', start - 1) - 1));
    fragments = TreeFragment.applyChanges(TreeFragment.addTree(previous.tree), [{ fromA: from, toA: end, fromB: from, toB: start + inserted.length }]);
  }
  previous = { parser, text, tree: parser.parse(text, fragments) };
  return previous.tree;
}

function proseOf(text: string, leaf: SyntaxNodeRef, isMdx: boolean): Prose {
  const kind = leaf.name === 'Paragraph' && !leaf.matchContext(['ListItem']) && !leaf.matchContext(['Footnote']) ? 'paragraph' : 'fragment';
  const known = leaf.tree && leaves.get(leaf.tree);
  if (known?.kind === kind) return known.prose;
  const source = detached(text.slice(leaf.from, leaf.to));
  const matters = (mayHoldBangla(source) || source.includes(DIRECTIVE_PREFIX)) && !(isMdx && /^(?:import|export) /.test(source));
  const prose = matters ? readLeaf(source, leaf.node, kind) : NOTHING;
  if (leaf.tree) leaves.set(leaf.tree, { kind, prose });
  return prose;
}

function read(source: string, parser: MarkdownParser): Prose {
  const bodyStart = FRONT_MATTER.exec(source)?.[0].length ?? 0;
  const body = source.slice(bodyStart);
  const collector = new ProseCollector();
  parse(body, parser).iterate({
    enter: node => {
      if (!LEAF.test(node.name)) return CONTAINER.test(node.name);
      collector.add(proseOf(body, node, parser === mdxParser), bodyStart + node.from);
      return false;
    },
  });
  return collector;
}

export function readMarkdown(source: string): Prose {
  return read(source, markdownParser);
}

export function readMdx(source: string): Prose {
  return read(source, mdxParser);
}
