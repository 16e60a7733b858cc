import type { Message } from '../rule-kit/rule';

const MAX_QUOTED = 60;

/** Text from a file, for a message. */
export function quoted(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return `“${line.length > MAX_QUOTED ? `${line.slice(0, MAX_QUOTED).replace(/ \S*$/, '')}…` : line}”`;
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

export const differs = (written: string, wanted: string): Message => ({
  en: `The source has ${quoted(wanted)}, not ${quoted(written)}.`,
  bn: `মূল লেখায় আছে ${quoted(wanted)}, ${quoted(written)} নয়।`,
});
