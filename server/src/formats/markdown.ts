import { GFM, parser } from '@lezer/markdown';
import { BlockBuilder } from './block-builder';
import { finish } from './finish';
import type { Block, Prose } from './prose';

const markdown = parser.configure(GFM);

export function readMarkdown(source: string): Prose {
  const blocks: Block[] = [];
  const builder = new BlockBuilder(source);
  const bodyStart = /^---\r?\n[^]*?\n---/.exec(source)?.[0].length ?? 0;
  markdown.parse(source).iterate({
    enter: leaf => {
      if (!/^(?:Paragraph|Task|TableCell|\w+Heading\d)$/.test(leaf.name)) return true;
      if (leaf.from < bodyStart) return false;
      let at = leaf.from;
      leaf.node.cursor().iterate(node => {
        const opaque = /^(?:InlineCode|Image|Autolink)$/.test(node.name);
        if (!opaque && !/Mark|URL|LinkTitle|LinkLabel|HTMLTag|Comment/.test(node.name)) return true;
        builder.copy(at, node.from);
        if (opaque) builder.opaque(node.from, node.to);
        at = node.to;
        return false;
      });
      builder.copy(at, leaf.to);
      blocks.push(...finish(builder.take(leaf.name === 'Paragraph' && !leaf.matchContext(['ListItem']) ? 'paragraph' : 'fragment')));
      return false;
    },
  });
  return { blocks };
}
