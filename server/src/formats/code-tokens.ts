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
import type { CodeFormat } from './detect';

/** A token of Prism, the highlighter inside refractor, whose typings leave it out. */
export type Token =
  string | { readonly type: string; readonly alias?: string | string[]; readonly content: Token | Token[] };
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

/** Some grammars take quadratic time over one long word. Only the lengths of tokens are used, so a copy with such words cut up will do. */
const LONG_WORD = /([\w$\u00a0-\uffff]{100})[\w$\u00a0-\uffff]/g;

function lengthOf(token: Token | Token[]): number {
  if (typeof token === 'string') return token.length;
  return Array.isArray(token) ? token.reduce((sum: number, part) => sum + lengthOf(part), 0) : lengthOf(token.content);
}

/** Calls `visit` with the names and place of each token, and descends where it returns true. */
export function walk(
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

export const allowsJsx = (language: CodeFormat): boolean => GRAMMARS[language] === jsx || GRAMMARS[language] === tsx;

export function tokenise(code: string, language: CodeFormat): Token[] {
  const grammar = GRAMMARS[language];
  refractor.register(grammar);
  const environment = {
    code: code.replace(LONG_WORD, '$1 '),
    grammar: prism.languages[grammar.displayName],
    language: grammar.displayName,
    tokens: [] as Token[],
  };
  environment.tokens = prism.tokenize(environment.code, environment.grammar);
  // JSX tells text from code only in this later step.
  if (allowsJsx(language)) prism.hooks.run('after-tokenize', environment);
  return environment.tokens;
}

export interface PlacedToken extends Span {
  readonly names: string;
}

/** The tokens that lie in no other. */
export function outermostOf(tokens: Token[], start: number): PlacedToken[] {
  const outermost: PlacedToken[] = [];
  walk(tokens, start, (names, span) => {
    outermost.push({ ...span, names });
    return false;
  });
  return outermost;
}
