import { createScanner } from 'jsonc-parser';
import type { Span } from '../text/span';
import { readComments } from './comments';
import { inFileOrder } from './flow';
import { readValue } from './message';
import type { Prose } from './prose';
import { insideQuotes, unquote } from './quoted';
import { sectionsEnding, type Syntax } from './sections';

/** A key, or a place in an array. */
export type JsonStep = string | number;

/** A place in JSON, from the start of the text that was scanned, which may lie within objects and arrays. */
export interface JsonPlace {
  /** How many of those have been closed. */
  readonly closed: number;
  /** In the innermost that is still open: the key, or the number of commas passed. */
  readonly step: JsonStep;
  /** Within those that the text itself opened. */
  readonly path: readonly JsonStep[];
}

/** The inside of a string that is not a key. */
interface StringValue extends Span, JsonPlace {}

interface Scanned {
  readonly strings: StringValue[];
  readonly comments: Span[];
  /** They follow the lines that end in a comma. */
  readonly breaks: number[];
  /** Where the text ends. */
  readonly last: JsonPlace;
}

/** Deeper than any catalogue, and keeps the work for each string bounded. */
const PATH_DEPTH = 16;

/** By tokens and not by a tree, so that a half-typed or very deep file still reads. */
export function scanJson(source: string): Scanned {
  const strings: StringValue[] = [],
    comments: Span[] = [],
    breaks: number[] = [],
    path: JsonStep[] = [0];
  let closed = 0;
  const within = (): JsonStep[] => path.slice(1, PATH_DEPTH);
  const scanner = createScanner(source, false);
  for (let afterString = false; scanner.getPosition() < source.length;) {
    scanner.scan();
    const token = { start: scanner.getTokenOffset(), end: Math.min(source.length, scanner.getPosition()) };
    const first = source[token.start],
      step = path.at(-1);
    if (first === ',' && source[token.end] === '\n') breaks.push(token.end + 1);
    if (first === '"') {
      const { start, end } = insideQuotes(source, token);
      strings.push({ start, end, closed, step: path[0], path: within() });
    } else if (first === '/') comments.push(token);
    else if (first === '{' || first === '[') path.push(first === '[' ? 0 : '');
    else if (first === '}' || first === ']') {
      if (path.length > 1) path.pop();
      else [closed, path[0]] = [closed + 1, 0];
    } else if (first === ',' && typeof step === 'number') path[path.length - 1] = step + 1;
    else if (first === ':' && afterString) {
      const key = strings.pop();
      if (key) path[path.length - 1] = source.slice(key.start, key.end);
    }
    if (!/[\s/]/.test(first)) afterString = first === '"';
  }
  return { strings, comments, breaks, last: { closed, step: path[0], path: within() } };
}

/** The string values and comments of JSON; keys are not prose. */
function readJson(source: string): Prose {
  const { strings, comments } = scanJson(source);
  return {
    blocks: inFileOrder(
      strings.flatMap(string => readValue(unquote(source, [string]))).concat(readComments(source, comments)),
    ),
    comments,
  };
}

/** How a baseline of findings starts, up to its first entry. It quotes errors, and fixing them would undo it. */
const BASELINE = /^\s*\{\s*"version":\s*1,\s*"files":\s*\{\s*"[^"\n]*":\s*\[\s*"[\w/.-]+: [^\n[]*\[/;

export const JSON_SYNTAX: Syntax = {
  cut: lines => sectionsEnding(scanJson(lines).breaks, lines, readJson),
  bodyStart: text => (BASELINE.test(text) ? text.length : 0),
};
