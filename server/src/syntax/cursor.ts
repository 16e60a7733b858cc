import { wordClass, type WordClassName } from '../knowledge/word-classes';
import type { PronounAnalysis } from '../morphology/pronouns';
import type { VerbAnalysis } from '../morphology/verbs';
import { rememberLast } from '../text/memo';
import type { Token } from '../text/sentences';
import type { Span } from '../text/span';
import { type Postposition, readWord, type WordAnalysis } from './words';

const JOINING_MARKS = '-%/';

type TokenOrEdge = Omit<Token, 'kind'> & { readonly kind: Token['kind'] | 'edge' };

/**
 * A token in its place in a sentence, with its analysis. Stepping past either end gives an edge, which is no word and in no class,
 * so a condition on a neighbour needs no check of bounds.
 */
export class Cursor implements WordAnalysis, Span {
  // Declared only, since defining each field before it is set would double the cost of a cursor.
  declare readonly kind: TokenOrEdge['kind'];
  declare readonly key: string;
  declare readonly start: number;
  declare readonly end: number;
  declare readonly quoted: boolean;
  declare previous: Cursor;
  declare next: Cursor;
  /** The index among the sentence's tokens. */
  declare readonly at: number;
  declare private readonly all: readonly Cursor[];
  declare private readonly analysis: WordAnalysis;

  constructor(token: TokenOrEdge, at: number, all: readonly Cursor[]) {
    this.previous = this.next = this;
    this.at = at;
    this.all = all;
    this.kind = token.kind;
    this.key = token.key;
    this.start = token.start;
    this.end = token.end;
    this.quoted = token.quoted;
    this.analysis = readWord(token.key);
  }

  get finite(): readonly VerbAnalysis[] {
    return this.analysis.finite;
  }

  get nonFinite(): readonly VerbAnalysis[] {
    return this.analysis.nonFinite;
  }

  get surelyFinite(): boolean {
    return this.analysis.surelyFinite;
  }

  get canEndClause(): boolean {
    return this.analysis.canEndClause;
  }

  get bareStem(): boolean {
    return this.analysis.bareStem;
  }

  get negated(): string | undefined {
    return this.analysis.negated;
  }

  get pronouns(): readonly PronounAnalysis[] {
    return this.analysis.pronouns;
  }

  get postposition(): Postposition | undefined {
    return this.analysis.postposition;
  }

  get isEdge(): boolean {
    return this.kind === 'edge';
  }

  /** An end mark, or the edge of a sentence without one. */
  get isEnd(): boolean {
    return this.kind === 'end' || this.kind === 'edge';
  }

  /** A mark that parts phrases, as the hyphen, % and / do not. */
  get isPunctuation(): boolean {
    return this.kind === 'end' || (this.kind === 'mark' && !JOINING_MARKS.includes(this.key));
  }

  isIn(name: WordClassName): boolean {
    return wordClass(name).has(this.key);
  }

  precedes(other: Cursor): boolean {
    return this.at < other.at;
  }

  /** The tokens before this one, in order: all, or the nearest so many. */
  earlier(count = Infinity): Cursor[] {
    return this.all.slice(Math.max(0, this.at - count), Math.max(0, this.at));
  }

  /** Likewise those after it. */
  later(count = Infinity): Cursor[] {
    return this.all.slice(this.at + 1, this.at + 1 + count);
  }

  /** This token and those after it, short of `end`. */
  upTo(end: Cursor): Cursor[] {
    return this.all.slice(Math.max(0, this.at), Math.max(0, end.at));
  }
}

export function between(first: Cursor, last: Cursor): Cursor[] {
  return first.next.upTo(last);
}

const edgeAt = (offset: number): TokenOrEdge => ({ kind: 'edge', key: '', start: offset, end: offset, quoted: false });

/** One cursor for each token. */
export const wordsOf = rememberLast((tokens: readonly Token[]): readonly Cursor[] => {
  const words: Cursor[] = [];
  let last = new Cursor(edgeAt(0), -1, words);
  const link = (token: TokenOrEdge): Cursor => {
    const word = new Cursor(token, words.length, words);
    word.previous = last;
    last.next = word;
    return (last = word);
  };
  for (const token of tokens) words.push(link(token));
  link(edgeAt(last.end));
  return words;
});
