import { type Line, splitLines } from '../../formats/lines';
import { hasBangla } from '../../text/script';
import { differs, lacking, notInSource } from '../messages';
import type { Pair, Problem } from '../pair';

const FENCE = /^[\s>]*(?:```|~~~)/;

const gistOf = ({ text }: Line): string => text.replace(/^[\s>]+|\s+/g, '').replaceAll('’', "'");
const linesOf = (code: string): Line[] =>
  splitLines(code).filter(line => gistOf(line) !== '' && !FENCE.test(line.text));

function unanswered(lines: readonly Line[], others: readonly Line[]): Line[] {
  const known = new Set(others.map(gistOf));
  return lines.filter(line => !known.has(gistOf(line)));
}

/** The first line that differs. Comments and strings get translated, so each line with Bangla may stand for any one. */
export function checkCodeBlock({ source, value }: Pair): Problem[] {
  const [wanted, written] = [source, value.text].map(linesOf);
  const added = unanswered(written, wanted),
    missing = unanswered(wanted, written);
  const [extra] = added.filter(({ text }) => !hasBangla(text));
  const rule = 'changed-code';
  if (extra) {
    const meant = missing.length === added.length ? missing[added.indexOf(extra)] : undefined;
    const start = extra.end - extra.text.trimStart().length;
    return [
      { rule, start, end: extra.end, message: meant ? differs(extra.text, meant.text) : notInSource(extra.text) },
    ];
  }
  if (added.length > 0 || missing.length === 0) return [];
  return [{ rule, start: 0, end: splitLines(value.text)[0].end, message: lacking(missing.slice(0, 1)) }];
}
