import bash from 'refractor/bash';
import c from 'refractor/c';
import { refractor } from 'refractor/core';
import cpp from 'refractor/cpp';
import csharp from 'refractor/csharp';
import css from 'refractor/css';
import dart from 'refractor/dart';
import go from 'refractor/go';
import java from 'refractor/java';
import jsx from 'refractor/jsx';
import kotlin from 'refractor/kotlin';
import lua from 'refractor/lua';
import php from 'refractor/php';
import python from 'refractor/python';
import r from 'refractor/r';
import ruby from 'refractor/ruby';
import rust from 'refractor/rust';
import sql from 'refractor/sql';
import swift from 'refractor/swift';
import toml from 'refractor/toml';
import tsx from 'refractor/tsx';
import typescript from 'refractor/typescript';
import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { excerpt } from './block-views';
import { readComments } from './comments';
import { mayHoldBangla, type CodeFormat } from './detect';
import { inFileOrder } from './flow';
import { joinSpans } from './lines';
import { readValue } from './message';
import type { Block, Prose } from './prose';
import { addUnescaped, escapeLike } from './quoted';

/** A token of Prism, the highlighter inside refractor, whose typings leave it out. */
type Token = string | { readonly type: string; readonly alias?: string | string[]; readonly content: Token | Token[] };
const prism = refractor as unknown as {
  readonly languages: Record<string, object>;
  readonly hooks: { run(name: string, environment: object): void };
  tokenize(text: string, grammar: object): Token[];
};

const GRAMMARS: Readonly<Record<CodeFormat, typeof c>> = {
  c,
  cpp,
  csharp,
  css,
  dart,
  go,
  java,
  javascript: jsx,
  kotlin,
  lua,
  php,
  python,
  r,
  ruby,
  rust,
  shellscript: bash,
  sql,
  swift,
  toml,
  typescript,
  typescriptreact: tsx,
};

const STRING = /(?:^|[ -])string(?:$| |-literal|-interpolation)|attr-value/;
const OPENING_QUOTE = /^(?:=?[A-Za-z@$#]{0,4}(?:"""|'''|["'`])|\[=*\[)/;
const CLOSING_QUOTE = /(?:(?:"""|'''|["'`])#*|\]=*\])$/;
/** What may stand in the middle of a sentence in JSX: short expressions and inline tags. */
const JSX_INLINE =
  /^(?:\{[\w.()[\] ]{1,100}\}|<\/?(?:a|b|i|u|em|strong|span|Link)(?: [^<>\u0980-\u09ff]{0,200})?>){1,4}$/;
/** Some grammars take quadratic time over one long word. Only the lengths of tokens are used, so a copy with such words cut up will do. */
const LONG_WORD = /([\w$\u00a0-\uffff]{100})[\w$\u00a0-\uffff]/g;

function lengthOf(token: Token | Token[]): number {
  if (typeof token === 'string') return token.length;
  return Array.isArray(token) ? token.reduce((sum: number, part) => sum + lengthOf(part), 0) : lengthOf(token.content);
}

/** Calls `visit` with the names and place of each token, and descends where it returns true. */
function walk(
  tokens: Token | Token[],
  start: number,
  visit: (names: string, span: Span, content: Token | Token[]) => boolean,
): void {
  for (const token of Array.isArray(tokens) ? tokens : [tokens]) {
    const end = start + lengthOf(token);
    if (
      typeof token !== 'string' &&
      visit([token.type, token.alias ?? []].flat().join(' '), { start, end }, token.content)
    )
      walk(token.content, start, visit);
    start = end;
  }
}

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

function readJsxText(source: string, texts: readonly Span[]): Block[] {
  return joinSpans(texts, (last, next) => JSX_INLINE.test(source.slice(last.end, next.start))).flatMap(span =>
    readValue(excerpt(source, span, 'fragment'), 'wraps'),
  );
}

/** The comments and strings of a program, and the text between JSX tags. */
export function readCode(source: string, language: CodeFormat): Prose {
  const grammar = GRAMMARS[language];
  refractor.register(grammar);
  const strings: Block[][] = [],
    comments: Span[] = [],
    texts: Span[] = [];
  const environment = {
    code: source.replace(LONG_WORD, '$1 '),
    grammar: prism.languages[grammar.displayName],
    language: grammar.displayName,
    tokens: [] as Token[],
  };
  environment.tokens = prism.tokenize(environment.code, environment.grammar);
  // JSX tells text from code only in this later step.
  if (grammar === jsx || grammar === tsx) prism.hooks.run('after-tokenize', environment);

  walk(environment.tokens, 0, (names, span, content) => {
    if (/(?:^|[ -])comment(?: |$)/.test(names)) comments.push(span);
    else if (names === 'plain-text') texts.push(span);
    else if (STRING.test(names)) strings.push(readString(source, span, content));
    else return !/regex|property|^key/.test(names);
    return false;
  });
  return {
    blocks: inFileOrder(strings.flat().concat(readComments(source, comments), readJsxText(source, texts))),
    comments,
  };
}
