import { isOwnLine, tallyOwnLine } from '../../rule-kit/own-line';
import { DOUBTFUL, inCholito, proposeIf, replacing } from '../../rule-kit/proposals';
import type { Proposal, Rule, Sentence } from '../../rule-kit/rule';
import { isNarration } from '../../rule-kit/speech';
import { between, type Cursor, wordsOf } from '../../syntax/cursor';
import { type Asked, questionIn } from '../../syntax/questions';
import { statesOrExclaims } from '../../syntax/questions/askers';
import { asksInOnlyClause } from '../../syntax/second-opinion';
import { mayNarrate } from './narration';
import { hasOtherUse } from './other-uses';
import { tokensThat } from '../../rule-kit/sieve';
import { wordClass } from '../../knowledge/word-classes';

const CONFIDENCE = { surely: 0.85, inParser: 0.7, probably: 0.65, perhaps: DOUBTFUL };

/** A longer one is mostly a heading that runs on into a statement. */
const LONGEST_PARSED = 12;

/** The parser takes these for questions: কেমন শান্ত, সত্যি বলতে কী, কী ভেবে and কবে কবে. */
function mayStateAnyway(asker: Cursor): boolean {
  const { key, previous, next } = asker;
  return (
    asker.isIn('question-word-stating-alone') || previous.isIn('to-say') || statesOrExclaims(asker) || next.key === key
  );
}

/** The parser takes a bare stem for a noun, and so misses the clause in কী কর তার ওপর… */
const hidesClause = (word: Cursor): boolean => word.bareStem && word.nonFinite.length === 0;

/** With no "you" in it, a sentence this long mostly uses such a word in another sense. */
const LONGEST_AMBIGUOUS = 6;

const isLongAndAmbiguous = ({ asker, words, you }: Asked): boolean =>
  !you && words.length > LONGEST_AMBIGUOUS && (asker.isIn('whether') || asker.isIn('question-word-stating-alone'));

function confidenceOf(sentence: Sentence, question: Asked, danda: Cursor): number {
  const { asker, asking, afterPause } = question;
  if (isLongAndAmbiguous(question) || hasOtherUse(question)) return DOUBTFUL;
  if (asking !== 'perhaps' && !afterPause) return CONFIDENCE[asking];
  const parserCanTell =
    question.words.length <= LONGEST_PARSED &&
    !mayStateAnyway(asker) &&
    !between(asker, danda.previous).some(hidesClause);
  if (parserCanTell && asksInOnlyClause(sentence.parse(), asker)) return CONFIDENCE.inParser;
  return afterPause ? 0 : CONFIDENCE.perhaps;
}

const questionWords = tokensThat(({ key }) => wordClass('question-word').has(key));

export const questionMark: Rule = {
  id: 'question-mark',
  severity: 'warning',
  aboutMarks: true,
  summary: {
    en: 'A direct question ends in a question mark. A reported one (সে কোথায় থাকে জানি না) ends in a danda.',
    bn: 'সরাসরি প্রশ্নের শেষে প্রশ্নচিহ্ন বসে। পরোক্ষ প্রশ্নের (সে কোথায় থাকে জানি না) শেষে বসে দাঁড়ি।',
  },
  examples: [
    { wrong: 'আপনি কবে দেশে ফিরবেন।', right: 'আপনি কবে দেশে ফিরবেন?' },
    { wrong: 'তুমি কি আমার চিঠি পেয়েছ।', right: 'তুমি কি আমার চিঠি পেয়েছ?' },
  ],
  checkBlock: tallyOwnLine,
  check(sentence, reporter) {
    if (questionWords(sentence).length === 0) return;
    const words = wordsOf(sentence.tokens);
    const danda = words.at(-1);
    if (danda?.key !== '।' || sentence.text[danda.start] !== '।' || danda.previous.kind === 'end') return;
    const question = questionIn(words);
    if (!question) return;
    const { asker } = question;
    const confidence = confidenceOf(sentence, question, danda);
    if (confidence === 0) return;
    const proposal: Proposal = {
      ...replacing(danda, ['?']),
      confidence,
      // Sadhu prose often ends its questions in a danda.
      holds: inCholito,
      message: {
        en: `With “${asker.key}” this reads as a direct question, which ends in a question mark.`,
        bn: `“${asker.key}” থাকায় বাক্যটি সরাসরি প্রশ্ন বলে মনে হচ্ছে। প্রশ্নের শেষে প্রশ্নচিহ্ন বসে।`,
      },
    };
    if (confidence <= DOUBTFUL || !mayNarrate(question)) return reporter.propose(proposal);
    const isAlone = isOwnLine(sentence),
      isTold = isNarration(sentence);
    const isShort = question.words.length <= LONGEST_AMBIGUOUS;
    proposeIf(document => (isShort && isAlone(document)) || !isTold(document), proposal, reporter);
  },
};
