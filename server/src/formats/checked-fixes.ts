import { applyFix, type Fix, type Span } from '../text/span';
import { withEdits } from './block-views';
import type { PartReader } from './parts';

const LETTERS = /^[\u0981-\u09e3\u200c\u200d]+$/;
/** Markup is written in ASCII, and shows in a block's text as what is opaque. */
const MAY_BE_MARKUP = /(?![,?!])[!-~\ufffc]/;
/** In characters. Reading a longer part again for each fix would take quadratic time. */
const LONGEST_PART = 8000;

/** An address is a link only at the start of a word, though it reads as opaque anywhere. */
const countJoined = (text: string): number => text.split(/[\p{L}\p{M}-]\ufffc/u).length;

const around = (text: string, { start, end }: Span): string => text.slice(Math.max(0, start - 2), end + 2);
const wordsOf = (texts: readonly string[]): string => texts.join(' ').trim().replace(/\s+/g, ' ');

function mayMeetMarkup(text: string, fix: Fix, source: string, edit: Fix): boolean {
  if (LETTERS.test(text.slice(fix.start, fix.end)) && LETTERS.test(fix.text)) return false;
  return MAY_BE_MARKUP.test(around(text, fix) + around(source, edit) + fix.text);
}

/**
 * For formats whose markup depends on what stands beside it: without its space, Org's `*বই* ।` is no longer bold, and Typst's
 * `@fig এর` names another label. A fix near markup is offered only if the part then reads as the fix meant it to.
 */
export function withCheckedFixes(read: PartReader): PartReader {
  return (source, state) => {
    const reading = read(source, state);
    const blocks = reading.blocks.map(block =>
      withEdits(block, (edit, fix) => {
        if (!mayMeetMarkup(block.text, fix, source, edit)) return edit;
        if (source.length > LONGEST_PART || countJoined(applyFix(block.text, fix)) > countJoined(block.text))
          return undefined;
        const meant = reading.blocks.map(each => (each === block ? applyFix(each.text, fix) : each.text));
        const result = read(applyFix(source, edit), state).blocks.map(({ text }) => text);
        return wordsOf(result) === wordsOf(meant) ? edit : undefined;
      }),
    );
    return { ...reading, blocks };
  };
}
