import { valuesOf } from '../../formats/entries/flags';
import type { Message } from '../../rule-kit/rule';
import type { Sides } from '../message';
import { masked } from '../message/placeholders';
import { type Problem, wholeOf } from '../pair';
import { withBanglaDigits } from '../words';

/** A file is untrusted, and these bound the work that its flags can ask for. */
const MAX_REPLACEMENTS = 50,
  MAX_SAMPLE = 500;

/** As Weblate counts, by code points; but য়, ড়, ঢ় and ো are one each, however they are encoded. */
const lengthOf = (text: string): number => [...text.normalize().replaceAll('\u09bc', '')].length;

/** Android's limit is one of width, which most vowel signs do not add to. */
const lettersIn = (text: string): number => [...text.replace(/[\p{M}\p{Cf}]/gu, '')].length;

/** By the names of their flags. */
const LIMITS = [
  { check: 'max-length', measure: lengthOf, unit: { en: 'Characters', bn: 'অক্ষর' } },
  { check: 'char-limit', measure: lettersIn, unit: { en: 'Letters', bn: 'বর্ণ' } },
  { check: 'max-lines', measure: (text: string) => text.split('\n').length, unit: { en: 'Lines', bn: 'লাইন' } },
];

const messageFor = (unit: Message, size: number, limit: number): Message => ({
  en: `${unit.en}: ${size} in the translation, and the file allows ${limit}.`,
  bn: withBanglaDigits(`${unit.bn}: অনুবাদে ${size}টি, কিন্তু ফাইলে দেওয়া সীমা ${limit}টি।`),
});

/** Without tags if they are markup, and with the flag's samples in the place of placeholders. */
function measured({ pair: { flags }, target }: Sides): string {
  const text = flags.includes('xml-text') ? masked(target.text, target.tags, '\0').replaceAll('\0', '') : target.text;
  const replacements = valuesOf(flags, 'replacements').slice(0, 2 * MAX_REPLACEMENTS);
  let result = '';
  // In one pass, so that no sample is replaced in turn.
  for (let at = 0; at < text.length;) {
    const found = replacements.findIndex((from, index) => index % 2 === 0 && from && text.startsWith(from, at));
    result += found < 0 ? text[at] : (replacements[found + 1] ?? '').slice(0, MAX_SAMPLE);
    at += found < 0 ? 1 : replacements[found].length;
  }
  return result;
}

export function checkLimits(sides: Sides): Problem[] {
  return LIMITS.flatMap(({ check, measure, unit }): Problem[] => {
    const limit = Number(valuesOf(sides.pair.flags, check)[0]);
    if (!(limit > 0)) return [];
    const size = measure(measured(sides));
    if (size <= limit) return [];
    return [{ rule: 'too-long', check, ...wholeOf(sides.target.text), message: messageFor(unit, size, limit) }];
  });
}
