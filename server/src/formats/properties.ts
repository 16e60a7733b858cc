import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { readComments } from './comments';
import { inFileOrder } from './flow';
import { readValue } from './message';
import { inParts } from './parts';
import type { Block, Prose } from './prose';
import { addUnescaped, escapeLike, insideQuotes } from './quoted';

interface Property extends Span {
  readonly key: string;
}

/** A comment, or a key and its value, which a backslash continues on the next line. */
const LINE =
  /^[ \t\f]*(?:(?<comment>[#!].*)|(?=\S)(?<key>(?:[^\s:=\\]|\\.)*)[ \t\f]*[:=]?[ \t\f]*(?<value>[^\\\n]*(?:\\[^][^\\\n]*)*))/gm;

export function scanProperties(source: string): { values: Property[]; comments: Span[] } {
  const values: Property[] = [],
    comments: Span[] = [];
  for (const { 0: line, index, groups: { comment, key, value } = {} } of source.matchAll(LINE)) {
    const end = index + line.length;
    if (comment) comments.push({ start: end - comment.length, end });
    else values.push({ key, start: end - value.length, end });
  }
  return { values, comments };
}

/** A fix is spelt as `model` is. */
export function propertyValue(source: string, value: Span, model = source.slice(value.start, value.end)): Block {
  const builder = new BlockBuilder(source, text => escapeLike(model)(text));
  addUnescaped(builder, value);
  return builder.take('fragment');
}

/** Java keeps them, but they are meant as the ends of the string. */
const withoutQuotes = (source: string, value: Span): Span =>
  /^(["']).*\1$/s.test(source.slice(value.start, value.end)) ? insideQuotes(source, value) : value;

function readProperties(source: string): Prose {
  const { values, comments } = scanProperties(source);
  const blocks = values.flatMap(value => readValue(propertyValue(source, withoutQuotes(source, value))));
  return { blocks: inFileOrder(blocks.concat(readComments(source, comments))), comments };
}

/** A line break that no backslash continues, and no comment follows. */
const ENTRY_END = /(?<!\\)\n(?![ \t]*[#!])/g;

/** The values and comments of Java's .properties; keys are not prose. */
export const PROPERTIES = inParts(ENTRY_END, readProperties);
