import { GETTEXT_BREAK, scanGettext } from '../gettext';
import type { Span } from '../../text/span';
import { unquote } from '../quoted';
import { cutAfter } from '../sections';
import { holding } from './syntax';

/** The header is among them, with an empty key. */
export const GETTEXT_ENTRIES = cutAfter(GETTEXT_BREAK, text => {
  const { messages, comments } = scanGettext(text);
  const valueOf = (parts: readonly Span[] | undefined): string | undefined => parts && unquote(text, parts).text;
  const entries = messages.flatMap(({ flags, msgctxt, msgid, msgid_plural, translations }) => {
    const [context, source = '', plural] = [msgctxt, msgid, msgid_plural].map(valueOf);
    const label = { key: context === undefined ? source : `${context}\u0004${source}`, source, context, flags };
    return translations.map((parts, index) => ({
      label: plural === undefined ? label : { ...label, plural: { index, source: plural } },
      value: unquote(text, parts),
    }));
  });
  return holding(text, entries, comments);
});
