import { wordClass } from '../knowledge/word-classes';
import { DOUBTFUL } from '../rule-kit/proposals';
import { proposalFor, reachOf, suspectsOf } from '../rule-kit/ranked';
import type { Message, Rule } from '../rule-kit/rule';
import { type Cursor, wordsOf } from '../syntax/cursor';

const MESSAGE: Message = {
  en: 'A comma seems to be missing after this word.',
  bn: 'এই শব্দের পরে সম্ভবত একটি কমা বাদ পড়েছে।',
};

/** Editors differ on most commas, but all put one before a speaker's own words. */
function opensDirectSpeech(word: Cursor): boolean {
  const { next } = word;
  return (
    word.finite.some(({ lemma }) => wordClass('verb-of-saying').has(lemma)) &&
    !next.isIn('who-or-that') &&
    ((next.quoted && !word.quoted) || word.later().some(other => other.isIn('speaker-or-hearer')))
  );
}

export const missingComma: Rule = {
  id: 'missing-comma',
  severity: 'information',
  aboutMarks: true,
  summary: {
    en: 'Two clauses or items run on where edited text puts a comma.',
    bn: 'দুটি বাক্যাংশ বা তালিকার দুটি পদের মাঝে কমা বাদ পড়েছে।',
  },
  examples: [{ wrong: 'তিনি বলেন আমরা কাজটি শেষ করেছি।', right: 'তিনি বলেন, আমরা কাজটি শেষ করেছি।' }],
  check(sentence, reporter) {
    for (const suspect of suspectsOf(sentence, 'comma')) {
      const proposal = { ...proposalFor(sentence, suspect, MESSAGE), ...reachOf(sentence, suspect, 1) };
      const isSure = opensDirectSpeech(wordsOf(sentence.tokens)[suspect.to - 1]);
      reporter.propose(isSure ? proposal : { ...proposal, confidence: DOUBTFUL, cutoff: undefined });
    }
  },
};
