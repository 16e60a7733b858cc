// What stands just inside and outside brackets and quotation marks.
import { wordClass } from '../../knowledge/word-classes';
import { inCholito } from '../../rule-kit/proposals';
import type { Message } from '../../rule-kit/rule';
import { readWord } from '../../syntax/words';
import { normaliseWord } from '../../text/normalise';
import { type Problem, SPACE_IN_BRACKET } from './problem';

const MESSAGES = {
  beforeBracket: { en: 'A space comes before an opening bracket.', bn: 'বন্ধনী শুরুর আগে একটি ফাঁক থাকে।' },
  inQuotes: { en: 'No space comes just inside a quotation mark.', bn: 'উদ্ধৃতিচিহ্নের ঠিক ভেতরে ফাঁক থাকে না।' },
  ending: {
    en: 'An ending is no word of its own. After a bracket or quotation mark, a hyphen joins it on.',
    bn: 'বিভক্তি আলাদা শব্দ নয়। বন্ধনী বা উদ্ধৃতিচিহ্নের পরে তা হাইফেন দিয়ে জুড়ে লেখা হয়।',
  },
  apostrophe: {
    en: 'This ending joins its word without an apostrophe.',
    bn: 'এই অংশটি শব্দের সঙ্গে সরাসরি জোড়ে, মাঝে ঊর্ধ্বকমা বসে না।',
  },
} satisfies Record<string, Message>;

const CONFIDENCE = { space: 0.8, ending: 0.75 };

const PART = String.raw`[\u0980-\u09e3\u200c\u200d]`;
/** How far back a judgement looks, which keeps it quick on an endless line. */
const REACH = 300;

// Each pattern opens with its mark and only then looks behind, since a mark is far quicker to scan for.
const ENCLOSING = /[()“”‘’"']/;
const CLINGING_BRACKET = new RegExp(String.raw`\((?<=${PART}{2}[’”]?.)(?=([^()]{1,${REACH}})\))`, 'g');
/** An aside opens with a word, an age or a year. A clause number, a single letter and the arguments of a call do not. */
const ASIDE = /^ ?(?:\p{L}[\p{L}\p{M}]|\p{Nd}{2})/u;
const ARGUMENTS = /[=_"]|^[a-z]+(?:, ?[a-z]+)+$|^es$/;
const ALTERNATIVES = /[/,]/;

function* clingingBrackets(text: string): Generator<Problem> {
  for (const { 1: inside, index: start } of text.matchAll(CLINGING_BRACKET)) {
    const isEnding = wordClass('ending-in-brackets').has(normaliseWord(inside.split(ALTERNATIVES, 1)[0].trim()));
    if (ASIDE.test(inside) && !ARGUMENTS.test(inside) && !isEnding)
      yield { start, end: start + 1, texts: [' ('], message: MESSAGES.beforeBracket, confidence: CONFIDENCE.space };
  }
}

/** Plain words in brackets after a Bangla word, so no call or condition; and a pair of curly quotation marks. */
const PADDED = new RegExp(
  String.raw`\((?<=${PART} ?.)( ?)([\p{L}\p{M}\p{N}\ufffc][\p{L}\p{M}\p{N}\ufffc ,.-]{0,${REACH}}?)( ?)\)|“(?<!${PART}.)( ?)(\p{L}[^“”"]{0,${REACH}}?)( ?)”(?!\p{L})`,
  'gu',
);
const BANGLA = new RegExp(PART);

function* paddings(text: string): Generator<Problem> {
  for (const match of text.matchAll(PADDED)) {
    const { 0: whole, index } = match;
    const isBracket = whole.startsWith('(');
    const [before, inside, after] = isBracket ? match.slice(1) : match.slice(4);
    const problem = { message: isBracket ? SPACE_IN_BRACKET : MESSAGES.inQuotes, confidence: CONFIDENCE.space };
    const end = index + whole.length;
    // A bracket beside a Bangla letter is judged with the other marks.
    const isOwn = (neighbour: string): boolean => !isBracket || !BANGLA.test(neighbour);
    if (before && isOwn(inside[0])) yield { ...problem, start: index, end: index + 2, texts: [whole[0]] };
    if (after && isOwn(inside.slice(-1))) yield { ...problem, start: end - 2, end, texts: [whole.slice(-1)] };
  }
}

const SET_OFF = new RegExp(String.raw`[)”’"'](?<=[\p{L}\p{M}\p{N}\ufffc.].)( +[-–] ?| +|[-–] )(${PART}+)`, 'gu');
const WORD_BEFORE_BRACKET = new RegExp(String.raw`(${PART}+) ?\([^()]*$`);
const ASKS = /^[^।!]*\?/;
const NEXT_WORD = new RegExp(`^ (${PART}+)`);

/** কে also asks "who", and এর also means "of this". */
function mayBeWord(ending: string, before: string, after: string): boolean {
  const host = WORD_BEFORE_BRACKET.exec(before)?.[1];
  if (host !== undefined && readWord(normaliseWord(host)).surelyFinite) return true;
  if (wordClass('who').has(ending)) return ASKS.test(after);
  return wordClass('after-er-as-pronoun').has(normaliseWord(NEXT_WORD.exec(after)?.[1] ?? ''));
}

function* setOffEndings(text: string): Generator<Problem> {
  for (const { 0: whole, 1: gap, 2: written, index: start } of text.matchAll(SET_OFF)) {
    const ending = normaliseWord(written),
      end = start + whole.length;
    const isEnding = gap.endsWith(' ')
      ? wordClass('ending-after-closing-mark').has(ending) &&
        !mayBeWord(ending, text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH))
      : wordClass('ending-after-closing-mark').has(ending) || wordClass('ending-after-hyphen').has(ending);
    if (isEnding)
      yield {
        start,
        end,
        texts: [`${whole[0]}-${written}`],
        message: MESSAGES.ending,
        confidence: CONFIDENCE.ending,
        // Laws, which are in sadhu, set these endings off by convention.
        holds: inCholito,
      };
  }
}

/** After a shorter word the apostrophe stands for a lost letter: দু’টি, ছ’টা. */
const APOSTROPHE = new RegExp(String.raw`['’](?<=(\p{Nd}|${PART}{3}).)(${PART}+)`, 'gu');
const OPENING_QUOTE = /‘|(?<![\p{L}\p{M}\p{N}])['’`]/u;

function* apostrophes(text: string): Generator<Problem> {
  for (const { 0: whole, 1: before, 2: ending, index: start } of text.matchAll(APOSTROPHE))
    if (
      !wordClass('shortened-before-apostrophe').has(before) &&
      wordClass('classifier-after-apostrophe').has(normaliseWord(ending)) &&
      !OPENING_QUOTE.test(text.slice(Math.max(0, start - REACH), start))
    )
      yield {
        start,
        end: start + whole.length,
        texts: [ending],
        message: MESSAGES.apostrophe,
        confidence: CONFIDENCE.ending,
      };
}

export function enclosureProblems(text: string): Problem[] {
  if (!ENCLOSING.test(text)) return [];
  return [...clingingBrackets(text), ...paddings(text), ...setOffEndings(text), ...apostrophes(text)];
}
