import { inParts, type Reading } from './parts';
import { ProseCollector } from './prose-collector';
import { readYaml } from './yaml';

/** Just after a key or an item's dash, since only they show that the value before them has ended. */
const BOUNDARY = /\n *(?:-|[^\s:#][^\n:#]{0,100}:)(?=\s)/g;
/** Read after a part. It is one value of its own unless the part stops inside another, or inside brackets. */
const PROBE = 'ক,খ';

/** `before` is the start of the part's first line, whose indentation tells where a value ends. */
function readEntries(source: string, before: string): Reading {
  const text = before + source;
  const probed = readYaml(`${text} ${PROBE}`);
  const last = probed.blocks.at(-1);
  const isClosed = last?.text === PROBE && last.locate({ start: 0, end: 1 }).start === text.length + 1;
  const collector = new ProseCollector();
  collector.add(isClosed ? { ...probed, blocks: probed.blocks.slice(0, -1) } : readYaml(text), -before.length);
  return { ...collector, state: text.slice(text.lastIndexOf('\n') + 1), awaits: isClosed ? undefined : '' };
}

export const YAML = inParts(BOUNDARY, readEntries);
