import { printable } from '../text/printable';
import { hasBangla } from '../text/script';
import type { Fix, Span } from '../text/span';

const MAX_CONTEXT = 30;

const oneLine = (stretch: string): string => stretch.replace(/\s+/g, ' ').trim();

/** The underlined text as it is and as a fix leaves it. A change to spaces or marks alone is shown with the words beside it. */
export function previewOf(text: string, underlined: Span, fix: Fix): { before: string; after: string } {
  let start = Math.min(underlined.start, fix.start);
  let end = Math.max(underlined.end, fix.end);
  if (!hasBangla(text.slice(start, end)) && !/[A-Za-z]/.test(text.slice(start, end)))
    start -= /\S*$/.exec(text.slice(Math.max(0, start - MAX_CONTEXT), start))?.[0].length ?? 0;
  if (/\s$/.test(fix.text) && fix.end === end) end += /^\S*/.exec(text.slice(end, end + MAX_CONTEXT))?.[0].length ?? 0;
  return {
    before: oneLine(text.slice(start, end)),
    after: oneLine(text.slice(start, fix.start) + fix.text + text.slice(fix.end, end)),
  };
}

export interface Sample {
  readonly before: string;
  readonly underlined: string;
  readonly after: string;
}

/** A span with whole words on either side, within its line and `reach`. All of it is printable. */
export function sampleOf(text: string, { start, end }: Span, reach: number): Sample {
  const before =
    text
      .slice(Math.max(0, start - reach), start)
      .split(/[\r\n]/)
      .at(-1) ?? '';
  const after = text.slice(end, end + reach).split(/[\r\n]/)[0];
  return {
    before: printable(before.length === reach ? before.replace(/^\S*/, '…') : before.trimStart()),
    underlined: printable(text.slice(start, end)),
    after: printable(after.length === reach ? after.replace(/\S*$/, '…') : after.trimEnd()),
  };
}
