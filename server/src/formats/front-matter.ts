import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { DIRECTIVE_PREFIX } from './directives';
import { indentOf, isBlank, type Line, splitLines } from './lines';
import { declining } from './mapped-block';
import { readValue } from './message';
import type { Block, Prose } from './prose';
import { unquote } from './quoted';

// Not by the YAML library, whose loading would slow the start for every Markdown file.

/** The settings that a page shows to its readers, also as `linkTitle`, `og_description` and the like. */
export const PROSE_KEY = /(?:title|description|summary|excerpt|abstract|tagline|caption|^sidebar_label)$/i;

const SETTING = /^([ \t]*(?:- +)?)["']?([\w.-]+)["']?[ \t]*(?::(?!\S)|=)[ \t]*/;
/** The strings of each language. The groups hold what is between quotes that allow escapes, and between others. */
const TOML_STRING = /"""((?:\\[^]|[^\\])*?)"""|'''([^]*?)'''|"((?:\\.|[^"\\\n])*)"|'([^'\n]*)'/dy;
const YAML_STRING = /\s*(?:"((?:\\[^]|[^"\\])*)"|'((?:''|[^'])*)')/dy;
const BLOCK_HEADER = /^[|>][-+\d]{0,2}(?:\s|$)/;
/** A list, a map, an alias, a tag or a comment. */
const NO_PLAIN_TEXT = /^(?:[[{&*!#"'|>]|- )|:(?:\s|$)/;

function valueOf(source: string, span: Span, special: RegExp): Block {
  const builder = new BlockBuilder(source, declining(special));
  builder.copy(span.start, span.end);
  return builder.take('fragment');
}

function readQuoted(source: string, at: number, pattern: RegExp): { blocks: Block[]; end: number } | undefined {
  pattern.lastIndex = at;
  const indices = pattern.exec(source)?.indices;
  if (!indices) return undefined;
  const [start, end] = indices.findLast(Boolean) as [number, number];
  const builder = new BlockBuilder(source, declining(/['\n]/));
  builder.rewrite({ start, end }, /''/g, quotes => (pattern === YAML_STRING ? "'" : quotes));
  const value = source[start - 1] === '"' ? unquote(source, [{ start, end }]) : builder.take('fragment');
  return { blocks: readValue(value, 'wraps'), end: pattern.lastIndex };
}

/** A YAML value without quotes: the rest of its key's line, and the lines that are indented under that. */
function readUnquoted(source: string, rest: Line, under: readonly Line[]): Block[] | undefined {
  const { end } = under.at(-1) ?? rest;
  if (BLOCK_HEADER.test(rest.text))
    return readValue(valueOf(source, { start: rest.end, end }, /\n/), rest.text.startsWith('|') ? 'layout' : 'wraps');
  const [text] = source.slice(rest.start, end).split(/\s#/, 1);
  if (NO_PLAIN_TEXT.test(text.trim())) return undefined;
  return readValue(valueOf(source, { start: rest.start, end: rest.start + text.length }, /[:#"'\n]|^[-?]/), 'wraps');
}

/** The prose of YAML or TOML front matter, given with its two rules. */
export function readFrontMatter(source: string): Prose {
  const isToml = /^\ufeff?\+/.test(source);
  const lines = splitLines(source);
  const blocks: Block[][] = [];
  let reached = 0;
  for (const [index, line] of lines.entries()) {
    const [written, margin, key] = SETTING.exec(line.text) ?? [];
    if (written === undefined || line.start < reached) continue;
    const rest = { start: line.start + written.length, end: line.end, text: line.text.slice(written.length) };
    const quoted = readQuoted(source, rest.start, isToml ? TOML_STRING : YAML_STRING);
    let found = quoted?.blocks;
    if (quoted) reached = quoted.end;
    else if (!isToml) {
      let past = index + 1;
      while (past < lines.length && (isBlank(lines[past]) || indentOf(lines[past]) > margin.length)) past++;
      found = readUnquoted(source, rest, lines.slice(index + 1, past));
      if (found) reached = lines[past - 1].end;
    }
    if (found && PROSE_KEY.test(key)) blocks.push(found);
  }
  return { blocks: blocks.flat(), comments: lines.filter(({ text }) => text.includes(`# ${DIRECTIVE_PREFIX}`)) };
}
