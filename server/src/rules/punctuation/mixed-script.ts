// Marks after what is no Bangla word: a Latin word, a number, code, a placeholder, a bracket or a quotation.
import type { Message } from '../../rule-kit/rule';
import { readWord } from '../../syntax/words';
import { tokenise } from '../../text/sentences';
import { notADanda, type Problem, VISARGA, VISARGA_FOR_COLON } from './problem';

const ENDED_TWICE: Message = {
  en: 'The danda inside the quotation already ends the sentence.',
  bn: 'উদ্ধৃতির ভেতরের দাঁড়িতেই বাক্য শেষ হয়েছে, বাইরে আরেকটি লাগে না।',
};

const CONFIDENCE = { stop: 0.75, endedTwice: 0.75, visarga: 0.97 };
const REACH = 400;
/** A Bangla sentence has so many Bangla words at least, and ends in so many others at most. */
const LEAST_WORDS = 3,
  LONGEST_TAIL = 4;

const STOP = /\.(?<=[A-Za-z\p{Nd}\ufffc)”’"'].)(?=\s+[অ-হ\ufffc]|\s*$)/gu;
const SENTENCE_START = /[।?!](?!["'”’]$)|\.\s/;
/** An initial, a dotted abbreviation, or the number of an item. */
const TAKES_STOP = /(?:(?<![A-Za-z])[A-Za-z]|(?<![A-Za-z])[A-Z][a-z]|[A-Za-z]\.[A-Za-z]{1,2}|(?<!\p{Nd})\p{Nd}{1,2})$/u;
const LATIN_ABBREVIATION = /\b(?:etc|inc|ltd|corp|mrs|prof|vs|vol|pp|al|fig|dept|approx)$/i;
const OPEN_BRACKET = /\([^)]*$/;

function isBanglaSentence(text: string): boolean {
  const tokens = tokenise(text).filter(({ kind }) => kind !== 'mark' && kind !== 'end');
  const words = tokens.filter(({ kind }) => kind === 'word');
  return (
    words.length >= LEAST_WORDS &&
    tokens.slice(-LONGEST_TAIL - 1).some(({ kind }) => kind === 'word') &&
    words.some(({ key }) => readWord(key).canEndClause)
  );
}

function* stops(text: string): Generator<Problem> {
  for (const { index: start } of text.matchAll(STOP)) {
    const sentence =
      text
        .slice(Math.max(0, start - REACH), start)
        .split(SENTENCE_START)
        .at(-1) ?? '';
    if (TAKES_STOP.test(sentence) || LATIN_ABBREVIATION.test(sentence) || OPEN_BRACKET.test(sentence)) continue;
    if (isBanglaSentence(sentence))
      yield { start, end: start + 1, texts: ['।'], message: notADanda('.'), confidence: CONFIDENCE.stop };
  }
}

const SECOND_END = /[।.](?<=[\u0980-\u09e3]।["'”’].)(?![।.])/g;
/** Keyboards give the visarga for the colon key. */
const VISARGA_AS_COLON = /ঃ(?<=[A-Za-z\p{Nd}\ufffc].)-?(\p{Nd})?/gu;
const DIGIT = /\p{Nd}/u;

export function* mixedScriptProblems(text: string): Generator<Problem> {
  for (const { index: start } of text.matchAll(SECOND_END))
    yield { start, end: start + 1, texts: [''], message: ENDED_TWICE, confidence: CONFIDENCE.endedTwice };
  if (text.includes('.')) yield* stops(text);
  if (!text.includes(VISARGA)) return;
  for (const { 0: whole, 1: digit = '', index: start } of text.matchAll(VISARGA_AS_COLON))
    yield {
      start,
      end: start + whole.length - digit.length,
      texts: [':'],
      message: VISARGA_FOR_COLON,
      confidence: CONFIDENCE.visarga,
      certain: whole === VISARGA + digit && digit !== '' && DIGIT.test(text[start - 1]),
    };
}
