import { textParser } from '../../formats/markdown-syntax';
import type { Message } from '../../rule-kit/rule';
import { applyFix, type Fix, type Span } from '../../text/span';
import type { Sides } from '../message';
import { masked } from '../message/placeholders';
import { quoted } from '../messages';
import { type Problem, wholeOf } from '../pair';

const [rule, check] = ['changed-emphasis', 'md-syntax'] as const;
const KINDS = ['StrongEmphasis', 'Strikethrough', 'Emphasis'];
/** Between spaces, or between Latin letters, a sign is meant as itself. */
const SIGNS = /\*\*+|~~|(?<=\S)\*|\*(?=\S)|(?<!\w)_+|(?<!_)_+(?!\w)/g;
const IN_HTML = /^(?:b|strong|i|em|s|del|u|mark)$/;

interface Marked {
  readonly stretches: readonly (Span & { readonly kind: string })[];
  /** Signs of emphasis that a reader will see. */
  readonly strays: readonly Span[];
}

function markedIn(text: string): Marked {
  const stretches: Marked['stretches'][number][] = [],
    markup: Span[] = [];
  textParser.parse(text).iterate({
    enter({ name, from: start, to: end }) {
      if (KINDS.includes(name)) stretches.push({ kind: name, start, end });
      else if (/Mark$|^Escape$|^HorizontalRule$/.test(name)) markup.push({ start, end });
    },
  });
  const signs = masked(text, markup, ' ').matchAll(SIGNS);
  return {
    stretches,
    strays: Array.from(signs, ({ 0: { length }, index }) => ({ start: index, end: index + length })),
  };
}

const shown = (sign: string): Message => ({
  en: `Markdown will show this ${quoted(sign)} as it is. A space or a mark beside it, or a missing partner, breaks the emphasis.`,
  bn: `মার্কডাউনে এই ${quoted(sign)} হুবহু দেখা যাবে। পাশের স্পেস বা চিহ্নের কারণে, কিংবা জোড়া না থাকায় এটি কাজ করছে না।`,
});
const lost = (stretch: string): Message => ({
  en: `The source emphasises ${quoted(stretch)}, and the translation nothing.`,
  bn: `মূল লেখায় ${quoted(stretch)} অংশে জোর দেওয়া আছে, অনুবাদে কোথাও নেই।`,
});

/** Taking out a space just inside either sign, where that mends it. */
function mendings(text: string, [opening, closing]: readonly Span[]): Fix[] {
  const places = closing ? [opening.end, closing.start - 1] : [];
  return places
    .map(start => ({ start, end: start + 1, text: '' }))
    .filter(fix => text[fix.start] === ' ' && markedIn(applyFix(text, fix)).strays.length === 0);
}

export function checkEmphasis({ pair, source, target }: Sides): Problem[] {
  const isMarkdown = pair.block ? pair.block.kind !== 'html' : pair.flags.includes('md-text');
  if (!(isMarkdown ? /[*_~]/.test(source.plain + target.plain) : source.plain.includes('**'))) return [];
  // `plain` has spaces for tags, which would part a sign from its word.
  const [english, bangla] = [source, target].map(({ plain, tags }) =>
    masked(plain, tags, '.').replaceAll('\ufffc', '.'),
  );
  const [wanted, written] = [english, bangla].map(markedIn);
  if (wanted.stretches.length === 0) return [];
  if (written.strays.length > wanted.strays.length) {
    const [{ start, end }] = written.strays;
    const message = shown(target.text.slice(start, end));
    return [{ rule, check, start, end, message, fixes: mendings(bangla, written.strays) }];
  }
  if (written.stretches.length > 0 || target.tags.some(({ name }) => IN_HTML.test(name))) return [];
  // Bangla has no italics of its own, and translators drop them on purpose.
  const stretch = wanted.stretches.find(({ kind }) => kind !== 'Emphasis');
  if (!stretch) return [];
  return [{ rule, check, ...wholeOf(target.text), message: lost(source.text.slice(stretch.start, stretch.end)) }];
}
