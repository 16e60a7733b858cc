import { lastAtOrBefore } from '../text/search';
import type { Span } from '../text/span';
import type { CodeFormat } from './detect';

/** What opens a token that may run over several lines, and what closes it if that is not the same. */
type Opener = readonly [pattern: RegExp, closer?: string];

const COMMENT: Opener = [/\/\*/g, '*/'];
const TRIPLE_QUOTES: Opener = [/"""|'''/g];
const BACKTICK: Opener = [/`/g];
const QUOTES: Opener = [/["']/g];
const HEREDOC: Opener = [/(?<=<<[-~<]?["']?)[a-z]\w*|(?<=<<[-~<]? ?["']?)[A-Z_]\w*/g];

const OPENERS: Readonly<Record<CodeFormat, readonly Opener[]>> = {
  c: [COMMENT],
  cpp: [COMMENT, [/R"\w*\(/g, ')']],
  csharp: [COMMENT, [/@\$?"/g, '"']],
  css: [COMMENT],
  dart: [COMMENT, TRIPLE_QUOTES],
  go: [COMMENT, BACKTICK],
  java: [COMMENT, TRIPLE_QUOTES],
  javascript: [COMMENT, BACKTICK],
  kotlin: [COMMENT, TRIPLE_QUOTES],
  lua: [[/(?:--)?\[=*\[/g, ']']],
  php: [COMMENT, QUOTES, BACKTICK, HEREDOC],

  python: [TRIPLE_QUOTES],
  r: [],
  ruby: [QUOTES, BACKTICK, HEREDOC, [/^=begin/gm, '=end'], [/%[qQwWiIrx]?[([{]/g, '']],
  rust: [COMMENT, [/"/g], [/r#+"/g, '"#']],
  shellscript: [QUOTES, BACKTICK, HEREDOC],
  sql: [COMMENT, QUOTES],
  swift: [COMMENT, TRIPLE_QUOTES],
  toml: [TRIPLE_QUOTES],
  typescript: [COMMENT, BACKTICK],
  typescriptreact: [COMMENT, BACKTICK],
};

export function holdsOpener(source: string, language: CodeFormat): boolean {
  return OPENERS[language].some(([pattern]) => source.search(pattern) >= 0);
}

/**
 * What some lines of a program lack, if they stop inside a string or a comment. A highlighter does not say so, but leaves
 * the opener outside its tokens, or in one that lacks the closer. `tokens` are the outermost, in order.
 */
export function missingCloser(source: string, tokens: readonly Span[], language: CodeFormat): string | undefined {
  for (const [pattern, fixed] of OPENERS[language]) {
    for (const { 0: opener, index } of source.matchAll(pattern)) {
      const token = tokens.at(lastAtOrBefore(tokens.length, place => tokens[place].start, index));
      const [closer, end] = [fixed ?? opener, index + opener.length];
      if (!token || token.start > index || token.end < end || token.end === source.length) return closer;
      // The quotes round a heredoc's name make a string of their own.
      const opensToken = token.start === index || (pattern === HEREDOC[0] && token.start === index - 1);
      if (opensToken && !source.slice(end, token.end).includes(closer)) return closer;
    }
  }
  return undefined;
}
