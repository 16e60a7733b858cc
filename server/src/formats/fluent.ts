import { FluentParser, type Pattern, type SyntaxNode } from '@fluent/syntax';
import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { readComments } from './comments';
import { inFileOrder } from './flow';
import { declining } from './mapped-block';
import { readValue } from './message';
import type { Block, Prose } from './prose';
import { cutAfter } from './sections';

/** The value of a message or a term, or one of its attributes. */
export interface FluentValue extends Span {
  /** A term's starts with a hyphen. */
  readonly id: string;
  readonly attribute?: string;
  /** None if the entry has a syntax error. The span is then all that follows its equals sign. */
  readonly pattern?: Pattern;
}

/** The parser gives every node its span. */
export const spanOf = ({ span }: SyntaxNode): Span => span as Span;

const parser = new FluentParser();
const ENTRY_START = /^(-?[A-Za-z][\w-]*) *=\s*/;
const COMMENT_LINE = /#.*/g;
/** Braces are syntax anywhere, and the other marks at the start of a line. */
const ESCAPE = declining(/[{}]|^[[*.]/);

export function scanFluent(source: string): { values: FluentValue[]; comments: Span[] } {
  const values: FluentValue[] = [],
    comments: Span[] = [];
  const addComment = ({ start, end }: Span): void => {
    for (const { 0: line, index } of source.slice(start, end).matchAll(COMMENT_LINE))
      comments.push({ start: start + index, end: start + index + line.length });
  };
  for (const entry of parser.parse(source).body) {
    if (entry.type === 'Junk') {
      const [opening, id] = ENTRY_START.exec(entry.content) ?? [];
      const { start } = spanOf(entry),
        end = start + entry.content.trimEnd().length;
      if (opening) values.push({ id, start: Math.min(start + opening.length, end), end });
    } else if (entry.type === 'Message' || entry.type === 'Term') {
      if (entry.comment) addComment(spanOf(entry.comment));
      const id = (entry.type === 'Term' ? '-' : '') + entry.id.name;
      const add = (pattern: Pattern, attribute?: string): void => {
        const { start, end } = spanOf(pattern);
        values.push({ id, attribute, pattern, start, end });
      };
      if (entry.value) add(entry.value);
      for (const attribute of entry.attributes) add(attribute.value, attribute.id.name);
    } else addComment(spanOf(entry));
  }
  return { values, comments };
}

/** A value as it is written, placeables and all. */
export function asWritten(source: string, { start, end }: Span): Block {
  const builder = new BlockBuilder(source, declining(/^[[*.]/));
  const written = source.slice(start, end);
  builder.copy(end - written.trimStart().length, start + written.trimEnd().length);
  return builder.take('fragment');
}

/** To the sentence around it, a choice is one unknown word. Each variant is read on its own. */
function readPattern(source: string, { elements }: Pattern): Block[] {
  const builder = new BlockBuilder(source, ESCAPE);
  const variants: Block[] = [];
  for (const element of elements) {
    const { start, end } = spanOf(element);
    if (element.type === 'TextElement') builder.rewrite({ start, end }, /\n +/g, () => '\n');
    else {
      builder.opaque(start, end);
      if (element.expression.type === 'SelectExpression')
        variants.push(...element.expression.variants.flatMap(({ value }) => readPattern(source, value)));
    }
  }
  return readValue(builder.take('fragment'), 'wraps').concat(variants);
}

/** The values, attributes and comments of a Fluent file. A half-typed entry is read as any other message would be. */
function readFluent(source: string): Prose {
  const { values, comments } = scanFluent(source);
  const blocks = values.flatMap(value =>
    value.pattern ? readPattern(source, value.pattern) : readValue(asWritten(source, value)),
  );
  return { blocks: inFileOrder(blocks.concat(readComments(source, comments))), comments };
}

export const FLUENT_BREAK = /\n(?=-?[A-Za-z][\w-]* *=)/g;

export const FLUENT = cutAfter(FLUENT_BREAK, readFluent);
