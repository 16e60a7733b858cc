import type { Span } from '../../text/span';
import type { Side, Sides } from '../message';
import { differs, lacking } from '../messages';
import { type Problem, wholeOf } from '../pair';
import { CLASSES, holdsAny, NUMBER_WORDS, withBanglaDigits, withLatinDigits } from '../words';

interface Amount extends Span {
  readonly text: string;
  /** In Latin digits, without grouping and idle zeros. */
  readonly value: string;
}

/** Digits are grouped by threes or, in lakhs and crores, by twos. A time may be written 6:30 or ৬.৩০. A limit in Java's choice (1#) is not shown. */
const NUMBER = /\d+(?:(?:,\d{2})*(?:,\d{3})+(?!\d))?(?:[.:]\p{Join_Control}*\d+)*(?![\d.]*[#<≤])/gu;

/** The sign of an access key may part a number: UTF-1_6. */
const KEY_IN_NUMBER = /\d[_&~]\d/;
const TIME = /:|^\d\d?\.[0-5]\d$/;

function amountsIn({ plain, text }: Side): Amount[] {
  return Array.from(withLatinDigits(plain).matchAll(NUMBER), ({ 0: digits, index: start }) => ({
    start,
    end: start + digits.length,
    text: text.slice(start, start + digits.length),
    value: digits.replace(/[.:]\p{Join_Control}*/gu, '.').replace(/,|^0+(?=\d)|(?<=^\d+)\.0+$/g, ''),
  }));
}

/** ২০০৭-০৮ for 2007-2008. */
const isShortYear = (text: string, year: string): boolean =>
  /^(?:19|20)\d\d$/.test(year) && withLatinDigits(text) === year.slice(2);

/** The numbers of one side that the other has neither in digits nor in words. */
function unanswered(amounts: readonly Amount[], others: readonly Amount[], other: Side): Amount[] {
  // Other branches of a choice count too, and a time may be told in parts: ৬টা ৩০.
  const runs = new Set(
    withLatinDigits(other.choices.length > 0 ? other.text : other.plain)
      .match(/\d+/g)
      ?.map(Number),
  );
  const isInParts = ({ text, value }: Amount): boolean =>
    (other.choices.length > 0 || TIME.test(text)) && value.split('.').every(part => runs.has(Number(part)));
  return amounts.filter(
    amount =>
      !others.some(({ value, text }) => value === amount.value || isShortYear(text, amount.value)) &&
      !holdsAny(other.words, NUMBER_WORDS[amount.value]) &&
      !isInParts(amount),
  );
}

export function checkNumbers({ pair, source, target }: Sides): Problem[] {
  if (KEY_IN_NUMBER.test(source.plain)) return [];
  const [wanted, written] = [source, target].map(amountsIn);
  if (wanted.length === 0 || [source, target].some(({ words }) => holdsAny(words, CLASSES['scale-word']))) return [];
  // After a letter, digits are part of a name, which may be spelt out or left out: IPv6.
  const missing = unanswered(wanted, written, target).filter(
    ({ value, start }) => !(pair.plural && value === '1') && !/[A-Za-z]/.test(source.text[start - 1] ?? ''),
  );
  if (missing.length === 0) return [];
  const extra = unanswered(written, wanted, source);
  const rule = 'changed-number';
  if (missing.length !== 1 || extra.length !== 1) return [{ rule, ...wholeOf(target.text), message: lacking(missing) }];
  const [{ start, end, text }] = extra;
  const right = /\d/.test(text) ? missing[0].text : withBanglaDigits(missing[0].text);
  const message = differs(text, missing[0].text);
  return [{ rule, start, end, message, fixes: [{ start, end, text: right }] }];
}
