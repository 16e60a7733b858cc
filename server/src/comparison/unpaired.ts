import { excerpt } from '../formats/block-views';
import type { Entry } from '../formats/prose';
import type { Finding } from '../linter/finding';
import type { LintOptions } from '../linter/options';
import type { Message } from '../rule-kit/rule';
import { letterEncodingOf } from '../text/normalise';
import { positionsIn } from '../text/positions';
import { findingOf } from './findings';
import { quoted } from './messages';
import { wholeOf } from './pair';
import type { Paired } from './pairing/paired';
import { withBanglaDigits } from './words';

const EXTRA: Message = { en: 'The source has nothing like this.', bn: 'মূল লেখায় এমন কিছু নেই।' };

const missing = (line: number, text: string): Message => ({
  en: `Line ${line} of the source has no translation: ${quoted(text)}`,
  bn: `মূল লেখার ${withBanglaDigits(String(line))} নম্বর লাইনের অনুবাদ নেই: ${quoted(text)}`,
});

/** What only one of the two has. What is missing is reported where it would stand. */
export function findUnpaired(paired: Paired, text: string, source: string, options: LintOptions): Finding[] {
  const unpaired = paired.unpaired();
  const [positionOf, encoding] = [positionsIn(source), letterEncodingOf(text)];
  const top = excerpt(text, { start: 0, end: 0 }, 'fragment');
  const lacking = ({ value }: Entry, after = top): Finding[] => {
    const { line } = positionOf(value.locate(wholeOf(value.text)).start);
    const end = after.text.length;
    const message = missing(line, value.text);
    return findingOf({ rule: 'missing-translation', start: end, end, message }, after, options, encoding);
  };
  return [
    ...unpaired.missing
      .filter(({ entry }) => entry.value.text)
      .flatMap(({ entry, after }) => lacking(entry, after?.value)),
    ...unpaired.extra.flatMap(({ value }) =>
      findingOf({ rule: 'extra-translation', ...wholeOf(value.text), message: EXTRA }, value, options, encoding),
    ),
  ];
}
