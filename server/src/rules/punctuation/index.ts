import { replacing } from '../../rule-kit/proposals';
import type { Reporter, Rule, Sentence } from '../../rule-kit/rule';
import { modernRate } from '../../rule-kit/word-classes';
import { type Cursor, wordsOf } from '../../syntax/cursor';
import type { Token } from '../../text/sentences';
import { checkMarks } from './marks';
import { notADanda, RARE, VISARGA } from './problem';
import { checkVisarga } from './visarga';

const CONFIDENCE = { afterVerb: 0.95, afterOtherWord: 0.7 };

/** The fewest tokens before a bar and before a full stop that make a sentence, and the fewest letters in its last word. */
const LEAST = { beforeBar: 3, beforeStop: 2, letters: 3 };

/** A bar between spaces may part the items of a menu, and a stop after a short or rare word may abbreviate it. */
function mayBeMeant(sentence: Sentence, { at, previous: { key } }: Cursor, written: string, spaced: boolean): boolean {
  return written === '|'
    ? spaced && (sentence.kind === 'fragment' || at < LEAST.beforeBar)
    : at < LEAST.beforeStop || key.length < LEAST.letters || modernRate(sentence, key) < RARE;
}

const ENGLISH_GRAMMAR = /\b(?:the|of|or|and|with|is|are|in|to|for|as)\b/;

/** An English sentence may end in a Bangla word that it quotes. */
function isEnglish({ text, tokens }: Sentence): boolean {
  const count = (kind: Token['kind']): number => tokens.filter(token => token.kind === kind).length;
  return tokens[0].kind === 'foreign' && count('foreign') >= count('word') && ENGLISH_GRAMMAR.test(text);
}

/** A full stop or a bar that stands for the danda. */
function checkEndMark(sentence: Sentence, mark: Cursor, reporter: Reporter): void {
  const { text } = sentence;
  const { previous } = mark;
  const written = text.slice(mark.start, mark.end);
  if ((written !== '.' && written !== '|') || previous.kind !== 'word' || isEnglish(sentence)) return;
  const afterVerb = previous.canEndClause;
  const spaced = previous.end < mark.start && text.slice(previous.end, mark.start).trim() === '';
  const inside = mark.kind === 'mark';
  if (!afterVerb && (inside || mayBeMeant(sentence, mark, written, spaced))) return;
  if (inside && (mark.next.kind !== 'word' || !previous.surelyFinite)) return;
  reporter.propose({
    ...replacing({ start: spaced ? previous.end : mark.start, end: mark.end }, [inside ? '। ' : '।']),
    confidence: afterVerb ? CONFIDENCE.afterVerb : CONFIDENCE.afterOtherWord,
    certain: afterVerb && !inside,
    message: notADanda(written),
  });
}

export const punctuation: Rule = {
  id: 'punctuation',
  severity: 'warning',
  aboutMarks: true,
  summary: {
    en: 'A sentence ends in a danda (।), not a look-alike. A mark is written once, with no space before it and one after it.',
    bn: 'বাক্যের শেষে দাঁড়ি (।) বসে, দেখতে একই রকম অন্য চিহ্ন নয়। যতিচিহ্ন একবারই বসে; তার আগে ফাঁক থাকে না, পরে থাকে।',
  },
  examples: [
    { wrong: 'বৃষ্টি থেমে গেছে ।', right: 'বৃষ্টি থেমে গেছে।' },
    { wrong: 'বাগানে আম,জাম ও লিচু আছে।', right: 'বাগানে আম, জাম ও লিচু আছে।' },
    { wrong: 'আমরা কাল আবার আসব|', right: 'আমরা কাল আবার আসব।' },
  ],
  check(sentence, reporter) {
    const { tokens, text } = sentence;
    const hasVisarga = text.includes(VISARGA);
    for (const word of wordsOf(tokens)) {
      if (word.kind === 'end' || word.key === '.') checkEndMark(sentence, word, reporter);
      else if (hasVisarga && word.kind === 'word' && word.key.endsWith(VISARGA)) checkVisarga(sentence, word, reporter);
    }
  },
  checkBlock: checkMarks,
};
