/** CYK is cubic, so no longer stretch is parsed at once. */
export const MAX_PIECE = 32;

export interface Piece {
  readonly start: number;
  readonly end: number;
}

const FINITE = ['V', 'VIMP', 'NEG'];
const NON_FINITE = ['VC', 'VCOND'];
const LINKS = ['SEP', 'CC', 'COMP'];

/** How good a cut before this place is. */
function strengthOf(tags: readonly string[], at: number): number {
  const linked = LINKS.includes(tags[at]);
  if (FINITE.includes(tags[at - 1])) return linked ? 4 : /^(?:V|NEG|PRT|END)/.test(tags[at]) ? 0 : 2;
  if (NON_FINITE.includes(tags[at - 1]) && !tags[at].startsWith('V')) return 3;
  return linked || tags[at - 1] === 'P' ? 1 : 0;
}

/** Cuts a long stretch at its clearest clause boundary, and again until the pieces are short. The links between pieces are in none. */
export function piecesOf(tags: readonly string[], start: number, end: number): Piece[] {
  if (end - start <= MAX_PIECE) return start < end ? [{ start, end }] : [];
  const merit = (at: number): number => strengthOf(tags, at) - Math.abs(at - (start + end) / 2) / (end - start);
  let cut = start + 1;
  for (let at = cut + 1; at < end; at++) if (merit(at) > merit(cut)) cut = at;
  let next = cut;
  while (next < end && LINKS.includes(tags[next])) next++;
  return [...piecesOf(tags, start, cut), ...piecesOf(tags, next, end)];
}
