import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { holdsOpener, missingCloser } from './code-openers';
import { allowsJsx, outermostOf, type Token, tokenise, walk } from './code-tokens';
import { readComments } from './comments';
import { mayHoldBangla, type CodeFormat } from './detect';
import { DIRECTIVE_PREFIX } from './directives';
import { inFileOrder } from './flow';
import { endOfJsx, joinJsxText, readJsxText } from './jsx';
import { readValue } from './message';
import { inParts, type Reading } from './parts';
import type { Block } from './prose';
import { addUnescaped, escapeLike } from './quoted';
import type { Syntax } from './sections';

const STRING = /(?:^|[ -])string(?:$| |-literal|-interpolation)|attr-value/;
const OPENING_QUOTE = /^(?:=?[A-Za-z@$#]{0,4}(?:"""|'''|["'`])|\[=*\[)/;
const CLOSING_QUOTE = /(?:(?:"""|'''|["'`])#*|\]=*\])$/;
/** Any line break that no backslash undoes, unless a line comment follows, which may go on from the line before. */
const BOUNDARY = /(?<!\\)\n(?![ \t]{0,100}(?:\/\/|#|--|;))/g;
/** Each part of JSX is read with all its open tags, so there are fewer: only where an element, a statement or an entry ends. */
const JSX_BOUNDARY = new RegExp(String.raw`(?:</\w{1,40}>|[,;\n])${BOUNDARY.source}`, 'g');

function readString(source: string, span: Span, content: Token | Token[]): Block[] {
  const written = source.slice(span.start, span.end);
  if (!mayHoldBangla(written)) return [];
  const opener = OPENING_QUOTE.exec(written)?.[0] ?? '';
  const end = span.end - (opener ? (CLOSING_QUOTE.exec(written.slice(-8))?.[0].length ?? 0) : 0);
  const builder = new BlockBuilder(source, escapeLike(written));
  let at = span.start + opener.length;
  walk(content, span.start, (names, inner) => {
    if (!/(?:^| )(?:interpolation|variable|environment)(?: |$)/.test(names) || inner.start < at) return true;
    addUnescaped(builder, { start: at, end: inner.start });
    builder.opaque(inner.start, inner.end);
    at = inner.end;
    return false;
  });
  addUnescaped(builder, { start: at, end });
  return readValue(builder.take('fragment'));
}

/** The comments and strings of some lines of a program, and the text between JSX tags. `before` is the JSX that is open. */
export function readCode(source: string, language: CodeFormat, before = ''): Reading {
  const hasJsx = allowsJsx(language) && (before !== '' || source.includes('<'));
  if (!hasJsx && !mayHoldBangla(source) && !source.includes(DIRECTIVE_PREFIX) && !holdsOpener(source, language))
    return { blocks: [] };
  const tokens = tokenise(before + source, language);
  const strings: Block[][] = [],
    comments: Span[] = [],
    betweenTags: Span[] = [];
  walk(tokens, -before.length, (names, span, content) => {
    if (span.end <= 0) return false;
    if (/(?:^|[ -])comment(?: |$)/.test(names)) comments.push(span);
    else if (names === 'plain-text') betweenTags.push({ start: Math.max(0, span.start), end: span.end });
    else if (STRING.test(names)) strings.push(readString(source, span, content));
    else return !/regex|property|^key/.test(names);
    return false;
  });
  const texts = joinJsxText(source, betweenTags);
  const blocks = strings.flat().concat(
    readComments(source, comments),
    texts.flatMap(text => readJsxText(source, text)),
  );
  const outermost = outermostOf(tokens, -before.length);
  const { state, awaits } = hasJsx ? endOfJsx(source, before, outermost, texts) : {};
  return { blocks: inFileOrder(blocks), comments, state, awaits: awaits ?? missingCloser(source, outermost, language) };
}

export function codeSyntax(language: CodeFormat): Syntax {
  return inParts(allowsJsx(language) ? JSX_BOUNDARY : BOUNDARY, (source, before) => readCode(source, language, before));
}
