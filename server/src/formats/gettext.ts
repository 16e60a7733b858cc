import type { Span } from '../text/span';
import { splitFlags } from './entries/flags';
import { splitLines } from './lines';
import { readValue } from './message';
import type { Prose } from './prose';
import { insideQuotes, unquote } from './quoted';
import { cutAfter } from './sections';

/** Each string is given as the inside of its quoted parts. */
interface GettextMessage extends Partial<Record<'msgctxt' | 'msgid' | 'msgid_plural', Span[]>> {
  readonly flags: readonly string[];
  /** One for each plural form. */
  readonly translations: Span[][];
}

/** Obsolete entries are comments. */
export function scanGettext(source: string): { messages: GettextMessage[]; comments: Span[] } {
  const messages: GettextMessage[] = [],
    comments: Span[] = [];
  let parts: Span[] = [],
    flags: string[] = [];
  for (const line of splitLines(source)) {
    const text = line.text.trim();
    if (text.startsWith('#')) {
      comments.push(line);
      if (text.startsWith('#,')) flags.push(...splitFlags(text.slice(2)));
      else if (text.startsWith('#~')) flags = [];
      continue;
    }
    const keyword = /^msg\w+/.exec(text)?.[0];
    if (keyword) parts = [];
    let message = messages.at(-1);
    if (keyword === 'msgctxt' || (keyword === 'msgid' && (!message || message.msgid))) {
      messages.push((message = { flags, translations: [] }));
      flags = [];
    }
    if (keyword === 'msgstr') message?.translations.push(parts);
    else if (message && (keyword === 'msgctxt' || keyword === 'msgid' || keyword === 'msgid_plural'))
      message[keyword] = parts;
    const quote = line.text.indexOf('"');
    if (quote >= 0)
      parts.push(insideQuotes(source, { start: line.start + quote, end: line.start + line.text.trimEnd().length }));
  }
  return { messages, comments };
}

/** The translations of a PO file. Source strings, obsolete entries and the header are left alone. */
function readGettext(source: string): Prose {
  const { messages, comments } = scanGettext(source);
  const blocks = messages
    .filter(({ msgid }) => msgid?.some(part => part.end > part.start))
    .flatMap(({ translations }) => translations.flatMap(translation => readValue(unquote(source, translation))));
  return { blocks, comments };
}

/** A blank line parts the entries, unless it follows the flags of one. */
export const GETTEXT_BREAK = /\n(?<!^#,.*\n)\n(?=#|msgid |msgctxt )/gm;

export const GETTEXT = cutAfter(GETTEXT_BREAK, readGettext);
