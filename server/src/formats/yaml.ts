import { CST, Lexer } from 'yaml';
import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { readComments } from './comments';
import { inFileOrder } from './flow';
import { declining } from './mapped-block';
import { readValue } from './message';
import type { Block, Prose } from './prose';
import { insideQuotes, unquote } from './quoted';
import { YamlKeys } from './yaml-keys';

type Style = 'plain' | 'plain in brackets' | 'single' | 'double' | 'literal' | 'folded';

interface Scalar extends Span {
  readonly style: Style;
  /** The keys and list places that lead to it. */
  readonly key: string;
}

/** What a fix may not bring into a scalar of each style, lest it change the document's structure. */
const SPECIAL = {
  plain: /[:#"']|^[-?%@&*!|>`[{]/,
  'plain in brackets': /[:#"',[\]{}]|^[%@&*!|>`]/,
  single: /'/,
  literal: /\n/,
  folded: /\n/,
};

export function scanYaml(source: string): { values: Scalar[]; comments: Span[] } {
  const values: Scalar[] = [],
    comments: Span[] = [];
  const keys = new YamlKeys();
  let end = 0,
    lineStart = 0,
    scalarColumn = 0,
    brackets = 0,
    blockStyle: Style | undefined,
    scalarFollows = false,
    afterScalar = false;
  for (const token of new Lexer().lex(source)) {
    const type: CST.TokenType | 'text' | null = scalarFollows ? 'text' : CST.tokenType(token);
    scalarFollows = type === 'scalar';
    // These three are signals from the lexer, and stand for no text.
    if (type === 'scalar' || type === 'doc-mode' || type === 'flow-error-end') continue;
    const start = end;
    end += token.length;

    const count = values.length;
    if (type === 'text') {
      values.push({ start, end, key: keys.path, style: blockStyle ?? (brackets > 0 ? 'plain in brackets' : 'plain') });
      blockStyle = undefined;
    } else if (type === 'single-quoted-scalar' || type === 'double-quoted-scalar') {
      const style = token[0] === '"' ? 'double' : 'single';
      values.push({ ...insideQuotes(source, { start, end }), key: keys.path, style });
    } else if (type === 'block-scalar-header') blockStyle = token[0] === '|' ? 'literal' : 'folded';
    else if (type === 'flow-map-start' || type === 'flow-seq-start') {
      brackets++;
      keys.open();
    } else if (type === 'flow-map-end' || type === 'flow-seq-end') {
      brackets--;
      keys.close();
    } else if (type === 'comma') keys.next();
    else if (type === 'seq-item-ind') keys.item(start - lineStart);
    else if (type === 'comment') comments.push({ start, end });
    else if (type === 'map-value-ind' && afterScalar) {
      const key = values.pop() as Scalar;
      keys.key(source.slice(key.start, key.end), scalarColumn);
    }
    if (values.length > count) scalarColumn = start - lineStart;
    if (token.endsWith('\n')) lineStart = end;
    if (type !== 'space') afterScalar = values.length > count;
  }
  return { values, comments };
}

export function valueOf(source: string, scalar: Scalar): Block {
  if (scalar.style === 'double') return unquote(source, [scalar]);
  const builder = new BlockBuilder(source, declining(SPECIAL[scalar.style]));
  if (scalar.style === 'single') builder.rewrite(scalar, /''/g, () => "'");
  else builder.copy(scalar.start, scalar.end);
  return builder.take('fragment');
}

/** The values and comments of YAML; keys are not prose. */
export function readYaml(source: string): Prose {
  const { values, comments } = scanYaml(source);
  const blocks = values.flatMap(scalar => {
    // Outside a literal block YAML folds line breaks. Only a "\n" in double quotes is a real one.
    const keepsLines =
      scalar.style === 'literal' ||
      (scalar.style === 'double' && !source.slice(scalar.start, scalar.end).includes('\n'));
    return readValue(valueOf(source, scalar), keepsLines ? 'layout' : 'wraps');
  });
  return { blocks: inFileOrder(blocks.concat(readComments(source, comments))), comments };
}
