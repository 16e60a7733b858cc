import { BlockBuilder } from '../block-builder';
import { nested } from '../block-views';
import type { Block } from '../prose';
import { scanYaml, valueOf } from '../yaml';
import { holding, inOnePiece } from './syntax';

/** Without the indentation, and without the line breaks that YAML folds. */
function unwrapped(value: Block, lineBreak: string): Block {
  const { text } = value;
  const builder = new BlockBuilder(text);
  const inside = { start: text.length - text.trimStart().length, end: text.trimEnd().length };
  builder.rewrite(inside, /\n[ \t]*/g, () => lineBreak);
  return nested(value, builder.take('fragment'));
}

export const YAML_ENTRIES = inOnePiece(source => {
  const { values, comments } = scanYaml(source);
  const entries = values.map(scalar => {
    const value = valueOf(source, scalar);
    const isWrapped = source.slice(scalar.start, scalar.end).includes('\n');
    return {
      label: { key: scalar.key },
      value: isWrapped ? unwrapped(value, scalar.style === 'literal' ? '\n' : ' ') : value,
    };
  });
  return holding(entries, comments);
});
