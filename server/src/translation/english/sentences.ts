import { hasBangla } from '../../text/script';
import type { Span } from '../../text/span';
import { type EnglishToken, englishTokens } from './tokens';

export interface EnglishSentence extends Span {
  /** Without the end mark, and without the marks around the whole sentence. */
  readonly tokens: readonly EnglishToken[];
  /** Empty for a heading or a label. */
  readonly endMark: string;
  /** Where the words and the end mark lie. The rest of the span is quotation marks, bullets and the like. */
  readonly body: Span;
  /** It has more English words than Bangla ones. */
  readonly isEnglish: boolean;
}

const isContent = ({ kind }: EnglishToken): boolean => kind === 'word' || kind === 'number' || kind === 'verbatim';

/** For each bracket or quotation mark, the index of its partner. */
function partners(tokens: readonly EnglishToken[]): Map<number, number> {
  const pairs = new Map<number, number>(),
    open: number[] = [];
  tokens.forEach(({ kind }, at) => {
    if (kind === 'open') open.push(at);
    const partner = kind === 'close' ? open.pop() : undefined;
    if (partner !== undefined) pairs.set(at, partner).set(partner, at);
  });
  return pairs;
}

function toSentence(all: readonly EnglishToken[]): EnglishSentence {
  const pairs = partners(all);
  const numbered = all.length > 2 && all[0].kind === 'number' && /^[.)]$/.test(all[1].text);
  const first = all.findIndex((token, at) => isContent(token) && !(numbered && at === 0)),
    last = all.findLastIndex(isContent);
  const closesInside = (at: number): boolean => (pairs.get(at) ?? last) < last;
  let from = all.findIndex((token, at) => at === first || (token.kind === 'open' && closesInside(at)));
  let to =
    all.findLastIndex((token, at) => at === last || (token.kind === 'close' && (pairs.get(at) ?? -1) >= from)) + 1;
  if (first < 0) [from, to] = [0, 0];
  // American style puts the stop inside the quotation marks.
  const end = all.slice(last + 1, to + 1).find(token => token.kind === 'end');
  const tokens = all.slice(from, to).filter(token => token !== end);
  const body = { start: all[from].start, end: Math.max(end?.end ?? 0, tokens.at(-1)?.end ?? all[0].start) };
  const isEnglish =
    tokens.filter(({ kind }) => kind === 'word').length > tokens.filter(({ text }) => hasBangla(text)).length;
  return { start: all[0].start, end: all[all.length - 1].end, tokens, endMark: end?.text ?? '', body, isEnglish };
}

/** A line break is only a wrap, unless it ends a heading, or a blank line or a bullet follows. */
function startsBlock(text: string, sentence: readonly EnglishToken[], token: EnglishToken): boolean {
  const breaks = text.slice(sentence[sentence.length - 1].end, token.start).split('\n').length - 1;
  return (
    breaks > 1 ||
    (breaks === 1 &&
      (sentence[0].text === '#' || /^(?:[-*+>|#]|\d+[.)] )/.test(text.slice(token.start, token.start + 5))))
  );
}

/** The tokens of a text, sentence by sentence. */
export function inSentences(text: string, tokens: readonly EnglishToken[]): EnglishToken[][] {
  const groups: EnglishToken[][] = [];
  let ended = false;
  for (const token of tokens) {
    const current = groups.at(-1);
    if (!current || (ended && token.kind !== 'close' && token.kind !== 'end') || startsBlock(text, current, token)) {
      groups.push([]);
      ended = false;
    }
    const group = groups[groups.length - 1];
    const afterListNumber = group.length === 1 && group[0].kind === 'number';
    if (token.kind === 'end' && !afterListNumber) ended = true;
    group.push(token);
  }
  return groups;
}

export function englishSentences(text: string): EnglishSentence[] {
  return inSentences(text, englishTokens(text)).map(toSentence);
}
