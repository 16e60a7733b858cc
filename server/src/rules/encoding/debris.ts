// What keyboards and converters from older fonts leave in a word.
import { replacing, spanning } from '../../rule-kit/proposals';
import type { Message, Reporter, Sentence } from '../../rule-kit/rule';
import { modernRate } from '../../rule-kit/word-classes';
import { type Cursor, wordsOf } from '../../syntax/cursor';
import { normaliseWord } from '../../text/normalise';
import { VISARGA } from '../punctuation/problem';
import { tokensThat } from '../../rule-kit/sieve';

const MESSAGES = {
  colon: {
    en: 'Inside a word this is the letter visarga (ঃ), not a colon (:).',
    bn: 'শব্দের ভেতরে বিসর্গ (ঃ) বসে, কোলন (:) নয়।',
  },
  joiner: {
    en: 'Without a joiner (U+200D) after র, it turns into a reph over য.',
    bn: 'র-এর পরে জয়েনার (U+200D) না থাকলে য-ফলার বদলে য-এর ওপর রেফ বসে যায়।',
  },
  reph: {
    en: 'The reph sits on the wrong letter, as it does after a faulty font conversion.',
    bn: 'রেফ ভুল বর্ণে বসেছে। ফন্ট রূপান্তরের ত্রুটিতে এমন হয়।',
  },
  nonJoiner: {
    en: 'An invisible character (U+200C) before the hasanta breaks this conjunct.',
    bn: 'হসন্তের আগে একটি অদৃশ্য অক্ষর (U+200C) থাকায় যুক্তবর্ণটি ভেঙে গেছে।',
  },
  foreign: {
    en: 'This word holds a character that is no Bangla letter, as after a faulty font conversion.',
    bn: 'শব্দটির ভেতরে এমন অক্ষর আছে যা বাংলা বর্ণ নয়। ফন্ট রূপান্তরের ত্রুটিতে এমন হয়।',
  },
} satisfies Record<string, Message>;

/** Above that of the spelling rule, which sees only a strange word or its pieces. */
const CONFIDENCE = 1;
/** A mended word is the one meant if the corpus has it so many times as often. */
const DOMINANCE = 50;

export const CLUSTER = String.raw`(?:[ক-হ]\u09bc?্)*[ক-হ]\u09bc?`;
/** Older fonts store the reph after the letter that it sits on. */
const LATE_REPH = new RegExp(`(${CLUSTER}[া-ৌ]?)র্`, 'g');
const NON_JOINER = '\u200c';
const STRAY_NON_JOINER = /(?<=[ক-হ])\u200c+(?=্)(?<!র\u200c+)|(?<=র)\u200c+(?=্[^য])/g;

const PART = String.raw`[\u0980-\u09e3\u200c\u200d]`;
/** Latin letters that carry a vowel sign or stand alone (x multiplies), an old currency sign, or the quotation mark that stood for the ু of রু. */
const INTRUDER = new RegExp(
  `(?<=${PART})(?:[A-Za-z]{1,3}(?=[া-্])|[a-wyz](?=[ক-হ])|(?<=${PART}{3})[a-rt-wyz](?=[ ,।?!])|[৴-৶৸-৻](?=${PART})|(?<=র)“(?=[ক-হ\u09dc-\u09df]))`,
  'g',
);
/** Far quicker to look for. */
const MAY_INTRUDE = /[A-Za-z৴-৻“]/;
/** What the other intruders replaced cannot be told. */
const SLIPPED_IN = /^[a-z“]$/;
const LAST_LETTERS = new RegExp(`${PART}*$`),
  FIRST_LETTERS = new RegExp(`^${PART}*`);
const LONGEST_WORD = 40;
const MOST_GUESSES = 2;

const REPH = 'র্',
  U_SIGN = 'ু',
  RING = '৹',
  ANUSVARA = 'ং';
/** No word opens with a reph. */
const RYA = { bare: 'র্যা', joined: 'র\u200d্যা' };

function mendedWord(sentence: Sentence, { key, start, end }: Cursor): [string, Message] | undefined {
  if (key.startsWith(RYA.bare)) return [key.replace(RYA.bare, RYA.joined), MESSAGES.joiner];
  if (end - start > key.length) {
    const written = sentence.text.slice(start, end),
      joined = written.replace(STRAY_NON_JOINER, '');
    if (joined !== written) return [joined.normalize('NFC'), MESSAGES.nonJoiner];
  }
  if (!key.includes(REPH) || sentence.word(key).edited > 0) return undefined;
  const moved = key.replace(LATE_REPH, `${REPH}$1`);
  return modernRate(sentence, moved) > DOMINANCE * modernRate(sentence, key) ? [moved, MESSAGES.reph] : undefined;
}

function checkColon(sentence: Sentence, { previous, next, start, end }: Cursor, reporter: Reporter): void {
  if (previous.kind !== 'word' || next.kind !== 'word' || previous.end !== start || next.start !== end) return;
  const word = previous.key + VISARGA + next.key;
  if (
    previous.isIn('prefix-with-visarga') ||
    (previous.isIn('word-or-prefix-with-visarga') && modernRate(sentence, word) > 0)
  )
    reporter.propose({
      ...replacing(spanning(previous, next), [word]),
      confidence: CONFIDENCE,
      message: MESSAGES.colon,
    });
}

/** The word that it is with a Bangla letter in the intruder's place, if it is none without. */
function withLetterAt(sentence: Sentence, mended: string, at: number): string[] {
  const word = sentence.word(mended);
  if (word.isReal) return [];
  return word.corrections
    .map(({ key }) => key)
    .filter(key => key.slice(0, at) + key.slice(at + 1) === mended)
    .slice(0, MOST_GUESSES);
}

function checkIntruders(sentence: Sentence, reporter: Reporter): void {
  const { text } = sentence;
  if (!MAY_INTRUDE.test(text)) return;
  for (const { 0: intruder, index } of text.matchAll(INTRUDER)) {
    const after = index + intruder.length;
    const head = LAST_LETTERS.exec(text.slice(Math.max(0, index - LONGEST_WORD), index))?.[0] ?? '',
      tail = FIRST_LETTERS.exec(text.slice(after, after + LONGEST_WORD))?.[0] ?? '';
    const isQuote = intruder === '“';
    const mended = normaliseWord(head + (isQuote ? U_SIGN : '') + tail);
    const isKnown = modernRate(sentence, mended) > 0;
    if (isQuote && !isKnown) continue;
    reporter.propose({
      ...replacing(
        { start: index - head.length, end: after + tail.length },
        SLIPPED_IN.test(intruder)
          ? [...(isQuote ? [] : withLetterAt(sentence, mended, head.length)), ...(isKnown ? [mended] : [])]
          : [],
      ),
      confidence: CONFIDENCE,
      message: MESSAGES.foreign,
    });
  }
}

/** The old currency sign ৹ looks like the ring of ং. */
const RING_AT_END = new RegExp(`(?<!${PART})${PART}{1,${LONGEST_WORD}}৹(?!${PART})`, 'g');

function checkRings(sentence: Sentence, reporter: Reporter): void {
  if (!sentence.text.includes(RING)) return;
  for (const { 0: written, index } of sentence.text.matchAll(RING_AT_END)) {
    const mended = normaliseWord(written.replace(RING, ANUSVARA));
    if (modernRate(sentence, mended) === 0) continue;
    reporter.propose({
      ...replacing({ start: index, end: index + written.length }, [mended]),
      confidence: CONFIDENCE,
      message: MESSAGES.foreign,
    });
  }
}

const colonsAndRephs = tokensThat(
  ({ key, edited }) => key === ':' || key.startsWith(RYA.bare) || (edited === 0 && key.includes(REPH)),
);

export function checkDebris(sentence: Sentence, reporter: Reporter): void {
  checkRings(sentence, reporter);
  checkIntruders(sentence, reporter);
  for (const word of sentence.text.includes(NON_JOINER) ? wordsOf(sentence.tokens) : colonsAndRephs(sentence)) {
    if (word.key === ':') checkColon(sentence, word, reporter);
    const mended = word.kind === 'word' && mendedWord(sentence, word);
    if (mended) reporter.propose({ ...replacing(word, [mended[0]]), confidence: CONFIDENCE, message: mended[1] });
  }
}
