import type { Span } from '../../text/span';
import { BlockBuilder } from '../block-builder';
import { nested, shifted } from '../block-views';
import { inParts, type Reading } from '../parts';
import type { Block, Entry } from '../prose';
import { scanYaml, valueOf } from '../yaml';
import { holding } from './syntax';

/** Just after a key, since only that shows that the value before it has ended. */
const BOUNDARY = /\n *[^\s:#-][^\n:#]{0,100}:(?=\s)/g;
/** Read after a part. It is a value of its own unless the part stops inside another, or inside brackets. */
const PROBE = 'ক,খ';

/** Without the indentation, and without the line breaks that YAML folds. */
function unwrapped(value: Block, lineBreak: string): Block {
  const { text } = value;
  const builder = new BlockBuilder(text);
  const inside = { start: text.length - text.trimStart().length, end: text.trimEnd().length };
  builder.rewrite(inside, /\n[ \t]*/g, () => lineBreak);
  return nested(value, builder.take('fragment'));
}

/** The last line and those of the keys that it lies within. Undefined in a list, whose places they would not tell. */
function linesAround(text: string): string | undefined {
  const around: string[] = [];
  let depth = Infinity;
  for (const line of text.split('\n').reverse()) {
    const indent = line.search(/\S/);
    if (indent < 0 || indent >= depth || line[indent] === '#') continue;
    if (line[indent] === '-') return undefined;
    around.unshift(line);
    depth = indent;
  }
  return around.join('\n');
}

/** `before` is what `linesAround` gave for the part before. */
function read(source: string, before: string): Reading {
  const text = before + source;
  const probed = source.endsWith(':') ? scanYaml(`${text} ${PROBE}`) : undefined;
  const last = probed?.values.at(-1);
  const isClosed = last?.start === text.length + 1 && last.end === last.start + PROBE.length;
  const { values, comments } = probed && isClosed ? probed : scanYaml(text);
  const isOwn = ({ start }: Span): boolean => start >= before.length && start <= text.length;
  const entries = values.filter(isOwn).map((scalar): Entry => {
    const value = valueOf(text, scalar);
    const isWrapped = text.slice(scalar.start, scalar.end).includes('\n');
    const whole = isWrapped ? unwrapped(value, scalar.style === 'literal' ? '\n' : ' ') : value;
    return { label: { key: scalar.key }, value: shifted(whole, -before.length) };
  });
  const own = comments
    .filter(isOwn)
    .map(({ start, end }) => ({ start: start - before.length, end: end - before.length }));
  const state = isClosed ? linesAround(text) : undefined;
  return { ...holding(source, entries, own), state, awaits: state === undefined ? '' : undefined };
}

export const YAML_ENTRIES = inParts(BOUNDARY, read);
