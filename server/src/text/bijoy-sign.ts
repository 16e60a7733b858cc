import type { Span } from './span';

/** Bijoy draws ে with a dagger, া with v and ি with w, so these stand where English hardly has them. */
export const BIJOY_SIGN = /[†‡ˆ‰][A-Za-z`_]|[A-Za-z`_]v(?![aeiouy])|\bw[A-Zb-dfgj-npq`_]/;

/** A quick look, so that most Latin text is never weighed as Bijoy. */
export function mayHoldBijoy(text: string): boolean {
  return BIJOY_SIGN.test(text);
}

/** The parts of a stretch that have no Bangla letter, and that may hold Bijoy. */
export function latinStretches(text: string, { start, end }: Span = { start: 0, end: text.length }): Span[] {
  const within = text.slice(start, end);
  if (!mayHoldBijoy(within)) return [];
  return [...within.matchAll(/[^\u0980-\u09e3]+/g)]
    .filter(([latin]) => mayHoldBijoy(latin))
    .map(({ 0: latin, index }) => ({ start: start + index, end: start + index + latin.length }));
}

/** In characters. A text in Bijoy has a sign in about every fifth. */
const CHARACTERS_PER_SIGN = 20,
  SAMPLED = 20_000;

/** The lines near the start of a text that are worth weighing as Bijoy. Nearly no line of English or code is. */
export function linesRichInBijoySigns(text: string): string[] {
  const isRich = (line: string): boolean =>
    line.split(BIJOY_SIGN).length > Math.max(2, line.length / CHARACTERS_PER_SIGN);
  return text
    .slice(0, SAMPLED)
    .split(/[\r\n]+/)
    .filter(isRich);
}
