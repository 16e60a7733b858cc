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
