import { narrowFix } from '../formats/narrow-fix';
import type { Message } from '../rule-kit/rule';
import { wholeOf } from './pair';

const MAX_QUOTED = 60;

/** Text from a file, for a message. */
export function quoted(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return `“${line.length > MAX_QUOTED ? `${line.slice(0, MAX_QUOTED).replace(/ \S{0,20}$/, '')}…` : line}”`;
}

type Texts = readonly { readonly text: string }[];

export const quotedList = (items: Texts): string => [...new Set(items.map(({ text }) => quoted(text)))].join(', ');

export const lacking = (items: Texts): Message => ({
  en: `The translation lacks the source’s ${quotedList(items)}.`,
  bn: `মূল লেখার ${quotedList(items)} অনুবাদে নেই।`,
});

export const notInSource = (written: string): Message => ({
  en: `${quoted(written)} is not in the source.`,
  bn: `${quoted(written)} মূল লেখায় নেই।`,
});

/** So much is shown before the first difference. */
const LEAD = 20;

export function differs(written: string, wanted: string): Message {
  // Two long addresses mostly differ past what a message would quote.
  const { start } = narrowFix(written, { ...wholeOf(written), text: wanted });
  const [is, should] = [written, wanted].map(text =>
    quoted(
      start > MAX_QUOTED - LEAD && Math.max(written.length, wanted.length) > MAX_QUOTED
        ? `…${text.slice(start - LEAD)}`
        : text,
    ),
  );
  return { en: `The source has ${should}, not ${is}.`, bn: `মূল লেখায় আছে ${should}, ${is} নয়।` };
}
