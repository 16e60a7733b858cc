import { hasBangla } from '../text/script';
import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { finish } from './finish';
import { inFileOrder } from './flow';
import { CODE_ENVIRONMENT, COMMAND_ROLES, FRAGMENT_ENVIRONMENT, MATHS_ENVIRONMENT } from './latex-commands';
import { declining } from './mapped-block';
import { inParts, type Reading } from './parts';
import type { Block, BlockKind } from './prose';

// LaTeX has no fixed grammar, and the parsers that guess at one read some 35,000 words a second. Finding the prose takes only its tokens.
const IN_PARAGRAPH = String.raw`(?:\\[^]|[^\\\n]|\n(?![ \t]*\n)){0,4000}?`;
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>%.*(?:\n[ \t]*(?![ \t\n]))?)`,
    String.raw`(?<maths>\$\$${IN_PARAGRAPH}\$\$|\$${IN_PARAGRAPH}\$|\\\(${IN_PARAGRAPH}\\\)|\\\[${IN_PARAGRAPH}\\\]|\\verb\*?(?<fence>[^a-zA-Z\s]).{0,1000}?\k<fence>)`,
    String.raw`\\(?<edge>begin|end)\s*\{(?<environment>[^{}\n]*)\}`,
    String.raw`\\(?<command>[a-zA-Z@]+)\*?`,
    String.raw`(?<lineBreak>\\\\\*?(?:\[[^\]\n]{0,20}\])?|&)`,
    String.raw`\\(?<symbol>[^])`,
    String.raw`(?<blank>\n[ \t]*\n)`,
    '[{}~]',
  ].join('|'),
  'g',
);
const ESCAPE = declining(/[\\{}%$&#_^~]/);

/** From each opening brace to the end of its group. */
function matchBraces(source: string): Map<number, number> {
  const ends = new Map<number, number>(),
    open: number[] = [];
  for (const { 0: token, index } of source.matchAll(/\\url\{[^{}\n]*\}|\\[^]|%(?![\dA-F]{2}).*|[{}]/g)) {
    if (token.startsWith('\\url{')) ends.set(index + '\\url'.length, index + token.length);
    else if (token === '{') open.push(index);
    else if (token === '}') ends.set(open.pop() ?? -1, index + 1);
  }
  return ends;
}

class LatexReader {
  private readonly blocks: Block[] = [];
  private readonly comments: Span[] = [];
  private readonly groupEnds: Map<number, number>;
  private builder: BlockBuilder;
  /** The headings and notes that are open, each with the text that it interrupted. */
  private readonly asides: { readonly end: number; readonly outer: BlockBuilder }[] = [];
  private listDepth: number;
  private lineBroken: boolean;
  private awaits?: string;
  private at = 0;

  constructor(
    private readonly source: string,
    state: string,
  ) {
    [this.listDepth, this.lineBroken] = JSON.parse(state || '[0,false]') as [number, boolean];
    this.groupEnds = matchBraces(source);
    this.builder = new BlockBuilder(source, ESCAPE);
  }

  read(): Reading {
    for (let match = this.nextToken(); match; match = this.nextToken()) {
      this.builder.copy(this.at, match.index);
      this.at = match.index + match[0].length;
      this.pass(match.index, match[0], match.groups ?? {});
    }
    this.builder.copy(this.at, this.source.length);
    while (this.asides.length > 0) this.closeAside();
    this.endBlock();
    const state = JSON.stringify([this.listDepth, this.lineBroken]);
    return { blocks: inFileOrder(this.blocks), comments: this.comments, awaits: this.awaits, state };
  }

  private nextToken(): RegExpExecArray | null {
    TOKEN.lastIndex = this.at;
    return TOKEN.exec(this.source);
  }

  private pass(
    start: number,
    written: string,
    { comment, maths, edge, environment, command, lineBreak, symbol, blank }: Record<string, string | undefined>,
  ): void {
    if (comment) this.comments.push({ start, end: start + comment.trimEnd().length });
    else if (maths) this.builder.opaque(start, this.at);
    else if (environment !== undefined) this.passEnvironment(start, environment, edge === 'begin');
    else if (command) this.passCommand(start, command);
    // Maths that is too long for a token keeps a sign of itself, which `finish` knows.
    else if (symbol === '(' || symbol === '[') this.builder.substitute(start, this.at, '$$');
    else if (symbol)
      this.builder.substitute(start, this.at, /[\s,;:]/.test(symbol) ? ' ' : '%$&#_{}'.includes(symbol) ? symbol : '');
    else if (written === '~') this.builder.substitute(start, this.at, ' ');
    else if (written === '}' && this.at >= (this.asides.at(-1)?.end ?? Infinity)) this.closeAside();
    else if (written === '}') this.builder.close(start, this.at);
    else if (lineBreak ?? blank) {
      this.lineBroken ||= lineBreak !== undefined;
      this.endBlock();
      this.lineBroken = lineBreak !== undefined;
    }
  }

  private endBlock(): void {
    const kind: BlockKind = this.listDepth > 0 || this.lineBroken || this.asides.length > 0 ? 'fragment' : 'paragraph';
    this.blocks.push(...finish(this.builder.take(kind)));
  }

  private closeAside(): void {
    this.endBlock();
    this.builder = this.asides.pop()?.outer ?? this.builder;
  }

  /** Moves past arguments in brackets and braces. With `untilProse` it stops before, and reports, a braced one that holds Bangla. */
  private skipArguments(untilProse: boolean): boolean {
    for (;;) {
      const optional =
        this.source[this.at] === '[' ? /^\[[^\]\n]*\]/.exec(this.source.slice(this.at, this.at + 500)) : null;
      const end = optional ? this.at + optional[0].length : this.groupEnds.get(this.at);
      if (end === undefined) {
        const isOpen = this.source[this.at] === '{';
        if (isOpen) this.awaits = '}';
        return untilProse && isOpen;
      }
      if (untilProse && !optional && hasBangla(this.source.slice(this.at, end))) return true;
      this.at = end;
    }
  }

  private passEnvironment(start: number, name: string, begins: boolean): void {
    const isMaths = MATHS_ENVIRONMENT.test(name);
    if (begins && (isMaths || CODE_ENVIRONMENT.test(name))) {
      const closer = `\\end{${name}}`,
        end = this.source.indexOf(closer, this.at);
      if (end < 0) this.awaits = closer;
      this.at = end < 0 ? this.source.length : end + closer.length;
      // A displayed formula is part of its sentence, and may hold the sentence's end mark.
      this.lineBroken = true;
      if (isMaths) this.builder.opaque(start, this.at);
      else this.endBlock();
      return;
    }
    this.endBlock();
    if (FRAGMENT_ENVIRONMENT.test(name)) this.listDepth = Math.max(0, this.listDepth + (begins ? 1 : -1));
    if (!begins || !this.skipArguments(true)) return;
    this.openAside();
    this.guardArguments();
  }

  private openAside(): void {
    const end = this.groupEnds.get(this.at);
    if (end === undefined) return;
    this.asides.push({ end, outer: this.builder });
    this.builder = new BlockBuilder(this.source, ESCAPE);
  }

  private passCommand(start: number, name: string): void {
    const role = COMMAND_ROLES.get(name);
    if (role === 'heading' || role === 'break') this.endBlock();
    if (role === 'heading' || role === 'note') {
      if (this.skipArguments(true)) this.openAside();
    } else if (role === 'opaque' || role === 'silent') {
      if (role === 'silent')
        this.at += /^\\[a-zA-Z@]+(?:#\d)*/.exec(this.source.slice(this.at, this.at + 100))?.[0].length ?? 0;
      this.skipArguments(false);
      if (role === 'opaque') this.builder.opaque(start, this.at);
    } else if (role === 'switch') {
      while (this.source[this.at] === ' ') this.at++;
    } else if (name === 'ldots' || name === 'dots') this.builder.substitute(start, this.at, '…');
    // Its argument may be a whole chapter, and reads the same wherever that ends.
    else if (role === 'text' && this.source[this.at] === '{' && !this.groupEnds.has(this.at)) return;
    else if (this.skipArguments(true)) {
      if (role === undefined || name === 'bibitem') this.guardArguments();
    } else if (role !== 'break') this.builder.opaque(start, this.at);
  }

  private guardArguments(): void {
    const start = this.at;
    this.skipArguments(false);
    this.builder.guard({ start, end: this.at });
    this.at = start;
  }
}

export const LATEX = inParts(/\n[ \t]*\n|\n(?=[ \t]{0,100}\\item\b)/g, (source, state) =>
  new LatexReader(source, state).read(),
);
