import type { Fix, Span } from '../text/span';

/** Fixes that replace a span, best first, without gaps or repeats. */
export function replacements({ start, end }: Span, texts: readonly (string | undefined)[]): Fix[] {
  return [...new Set(texts)].flatMap(text => (text === undefined ? [] : [{ start, end, text }]));
}

/** From the start of one span to the end of another. */
export function spanning(first: Span, last: Span = first): Span {
  return { start: first.start, end: last.end };
}
