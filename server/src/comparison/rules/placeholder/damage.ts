import type { Message } from '../../../rule-kit/rule';
import { hasBangla } from '../../../text/script';
import { overlaps, type Span } from '../../../text/span';
import type { Placeholder } from '../../message/placeholders';
import { differs, quoted } from '../../messages';
import type { Problem } from '../../pair';
import { withBanglaDigits, withLatinDigits } from '../../words';
import { fault } from './fault';
import { MESSAGES } from './messages';

const GAP = /[\s\u200b-\u200f\u2060\ufeff]/g;
const GAPS = `${GAP.source}*`;
const BANGLA_WORD = String.raw`[\u0985-\u09b9][\u0981-\u09e3\u200c\u200d_]*`;
/** Longer than any placeholder that a translator would retype. */
const MAX_LENGTH = 200;
/** What is left of a shorter one could be any text. */
const MIN_STUMP = 4;

const withoutGaps = (text: string): string => text.replace(GAP, '');
const signPattern = (sign: string): string =>
  /\d/.test(sign) ? `[${sign}${withBanglaDigits(sign)}]` : sign.replace(/[$()*+.?[\\\]^{|}]/, '\\$&');

/** Matches a placeholder with gaps in it, with Bangla digits, or with Bangla for its letters. */
function lookAlikesOf(written: string): RegExp {
  const parts = withoutGaps(written).match(/[A-Za-z][A-Za-z_]*|[^]/g) ?? [];
  const source = parts.map((part, index) => {
    const gaps = index === 0 ? '' : GAPS;
    if (!/^[A-Za-z]/.test(part)) return gaps + signPattern(part);
    // Only a closing mark tells a translated name after a space from the next word of the sentence.
    const isEnclosed = /[)}>]/.test(parts[index + 1] ?? '');
    const translated = isEnclosed ? `${gaps}${BANGLA_WORD}(?: ${BANGLA_WORD}){0,3}` : BANGLA_WORD;
    return `(?:${gaps}${[...part].join(`${GAP.source}?`)}|${translated})`;
  });
  return new RegExp(source.join(''), 'g');
}

/** Matches it without one of its signs, or without printf's last letter: `{{name}`, `%(name)`. */
function stumpsOf(written: string): RegExp {
  const signs = [...written];
  const stumps = signs.flatMap((sign, at) =>
    /\W/.test(sign) || (at === signs.length - 1 && signs[0] === '%')
      ? signs.toSpliced(at, 1).map(signPattern).join('')
      : [],
  );
  return new RegExp(String.raw`(?<!\w)(?:${stumps.join('|')})(?![\w}>])`, 'g');
}

function messageFor(written: string, wanted: string): Message {
  if (hasBangla(written)) return MESSAGES.translated(quoted(wanted));
  if (withLatinDigits(written) !== written) return MESSAGES.banglaDigits(quoted(wanted));
  return withoutGaps(written) === withoutGaps(wanted) ? MESSAGES.spaced(quoted(wanted)) : differs(written, wanted);
}

/** Finds what became of the placeholders that are `lost`. The `sound` ones of the text are passed over. */
export function findDamage(text: string, lost: readonly Placeholder[], sound: readonly Span[]): Problem[] {
  const texts = [...new Set(lost.map(placeholder => placeholder.text))].filter(
    ({ length }) => length > 1 && length <= MAX_LENGTH,
  );
  const places: (Span & { readonly wanted: string[] })[] = [];
  const search = (wanted: string, pattern: RegExp): void => {
    for (const { 0: written, index: start } of text.matchAll(pattern)) {
      const span = { start, end: start + written.length };
      if (written === wanted || sound.some(other => overlaps(other, span))) continue;
      const place = places.find(other => overlaps(other, span));
      if (!place) places.push({ ...span, wanted: [wanted] });
      else if (place.start === start && place.end === span.end && !place.wanted.includes(wanted))
        place.wanted.push(wanted);
    }
  };
  for (const wanted of texts) search(wanted, lookAlikesOf(wanted));
  for (const wanted of texts) if (wanted.length >= MIN_STUMP) search(wanted, stumpsOf(wanted));
  // Two translated names fit either placeholder, and only a reader can tell which is which.
  return places.map(place =>
    fault(place, messageFor(text.slice(place.start, place.end), place.wanted[0]), place.wanted),
  );
}
