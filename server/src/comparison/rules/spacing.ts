import type { Message } from '../../rule-kit/rule';
import type { Sides } from '../message';
import { type Problem, wholeOf } from '../pair';
import { withBanglaDigits } from '../words';

const rule = 'changed-spacing';

const START: Message = {
  en: 'The spaces or line breaks at the start differ from the source’s.',
  bn: 'শুরুর স্পেস বা লাইনভাঙা মূল লেখার সঙ্গে মেলে না।',
};
const END: Message = {
  en: 'The spaces or line breaks at the end differ from the source’s.',
  bn: 'শেষের স্পেস বা লাইনভাঙা মূল লেখার সঙ্গে মেলে না।',
};
/** What a translation may have only if its source has the `sign`. */
const STRAYS = [
  {
    check: 'double-space',
    sign: '  ',
    pattern: /(?<=\S) {2,}(?=\S)/,
    text: (): string => ' ',
    message: { en: 'The source has no double space.', bn: 'মূল লেখায় পাশাপাশি দুটি স্পেস নেই।' },
  },
  {
    check: 'zero-width-space',
    sign: '\u200b',
    // With its word, or there would be nothing to see.
    pattern: /(?<!\S)\S*\u200b\S*/,
    text: (word: string): string => word.replaceAll('\u200b', ''),
    message: { en: 'There is an invisible space here.', bn: 'এখানে একটি অদৃশ্য স্পেস আছে।' },
  },
];
const lines = (wanted: number, written: number): Message => ({
  en: `Line breaks: ${wanted} in the source, ${written} in the translation.`,
  bn: `লাইনভাঙা: মূল লেখায় ${wanted}টি, অনুবাদে ${written}টি।`.replace(/\d+/g, withBanglaDigits),
});

const leading = (text: string): string => text.slice(0, text.length - text.trimStart().length);
const trailing = (text: string): string => text.slice(text.trimEnd().length);
const checkFor = (side: string, ...margins: string[]): string =>
  `${side}-${margins.join('').includes('\n') ? 'newline' : 'space'}`;

/** The word beside a margin is underlined with it, since the margin may be empty. */
function margins(source: string, text: string): Problem[] {
  const problems: Problem[] = [];
  const [head, tail] = [leading(text), trailing(text)];
  const words = text.trim().split(/\s+/);
  if (head !== leading(source)) {
    const fixes = [{ start: 0, end: head.length, text: leading(source) }];
    const check = checkFor('begin', head, leading(source));
    problems.push({ rule, check, start: 0, end: head.length + words[0].length, message: START, fixes });
  }
  if (tail !== trailing(source)) {
    const [start, end] = [text.length - tail.length, text.length];
    const fixes = [{ start, end, text: trailing(source) }];
    const check = checkFor('end', tail, trailing(source));
    problems.push({ rule, check, start: start - words[words.length - 1].length, end, message: END, fixes });
  }
  return problems;
}

export function checkSpacing({ pair, source, target }: Sides): Problem[] {
  // Fluent and the branches of a choice are wrapped and indented at will.
  if (pair.block || pair.flags.includes('fluent-format') || source.words.length === 0) return [];
  const problems = margins(source.text, target.text);
  if (source.choices.length + target.choices.length > 0) return problems;
  // Where the source is wrapped in mid-sentence, only its paragraphs are meant.
  const lineBreak = /[a-z,] ?\n ?[a-z]/.test(source.text) ? /\n\s*\n/ : /\n|\\n|<br ?\/?>/i;
  const [wanted, written] = [source, target].map(({ text }) => text.trim().split(lineBreak).length - 1);
  if (wanted !== written)
    problems.push({ rule, check: 'newline-count', ...wholeOf(target.text), message: lines(wanted, written) });
  for (const { check, sign, pattern, text, message } of STRAYS) {
    const match = source.text.includes(sign) ? null : pattern.exec(target.text);
    if (!match) continue;
    const span = { start: match.index, end: match.index + match[0].length };
    problems.push({ rule, check, ...span, message, fixes: [{ ...span, text: text(match[0]) }] });
  }
  return problems;
}
