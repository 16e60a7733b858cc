import { lastAtOrBefore } from '../text/search';
import type { Span } from '../text/span';
import { excerpt } from './block-views';
import type { PlacedToken } from './code-tokens';
import { joinSpans } from './lines';
import { readValue } from './message';
import type { Reading } from './parts';
import type { Block } from './prose';

/** What may stand in the middle of a sentence in JSX: short expressions and inline tags. */
const INLINE = /^(?:\{[\w.()[\] ]{1,100}\}|<\/?(?:a|b|i|u|em|strong|span|Link)(?: [^<>\u0980-\u09ff]{0,200})?>){1,4}$/;

const TAG_START = /(?<![\w)\]])<[A-Za-z][\w.:-]*\s/g;
/** In characters. The highlighter does not know every tag, so none is waited for beyond this. */
const LONGEST_TAG = 3000;
/** More open tags and braces than this are not carried from line to line. */
const DEEPEST = 50;
/** In characters. Prism takes quadratic time over a part, so a longer one ends wherever it can, with its innermost tags. */
const LONGEST_PART = 4000;

/** The texts between tags, joined where they make one sentence. */
export function joinJsxText(source: string, texts: readonly Span[]): Span[] {
  return joinSpans(texts, (last, next) => INLINE.test(source.slice(last.end, next.start)));
}

export function readJsxText(source: string, text: Span): Block[] {
  return readValue(excerpt(source, text, 'fragment'), 'wraps');
}

/** The tags and braces that these tokens leave open, by Prism's own count. */
function leftOpen(tokens: readonly string[]): string[] {
  const open: string[] = [];
  for (const token of tokens) {
    const [, slash, name] = token.endsWith('/>') && token !== '</>' ? [] : (/^<(\/?)([^\s/>]*)/.exec(token) ?? []);
    if (name !== undefined && !slash) open.push(`<${name}>`);
    else if (token === '{' && open.length > 0) open.push(token);
    else if (open.at(-1) === (token === '}' ? '{' : `<${name}>`)) open.pop();
  }
  return open;
}

/** Whether a tag starts near the end that the highlighter has not taken for one. */
function stopsInTag(source: string, tokens: readonly PlacedToken[]): boolean {
  return [...source.matchAll(TAG_START)].some(({ index }) => {
    const token = tokens.at(lastAtOrBefore(tokens.length, place => tokens[place].start, index));
    return index > source.length - LONGEST_TAG && (!token || token.end <= index + 1 || token.names === 'plain-text');
  });
}

/** Where some lines of JSX stop. The state is code that puts a highlighter in that same place. `tokens` are the outermost. */
export function endOfJsx(
  source: string,
  before: string,
  tokens: readonly PlacedToken[],
  texts: readonly Span[],
): Pick<Reading, 'state' | 'awaits'> {
  const code = before + source;
  const marks = tokens.filter(({ names }) => names === 'tag' || names === 'punctuation');
  const open = leftOpen(marks.map(({ start, end }) => code.slice(start + before.length, end + before.length)));
  const last = texts.at(-1);
  if (stopsInTag(source, tokens)) return { awaits: /(?<!=)>/ };
  const stopsInText = last?.end === source.length && /\S/.test(source.slice(last.start));
  if (source.length < LONGEST_PART && (open.length > DEEPEST || stopsInText)) return { awaits: '<' };
  return {
    state: open
      .slice(-DEEPEST)
      .map(opener => `${opener}\n`)
      .join(''),
  };
}
