import { proposalFor, reachOf, suspectsOf, WORDING_REACH } from '../rule-kit/ranked';
import type { Message, Rule } from '../rule-kit/rule';

const MESSAGE: Message = { en: 'A word seems to be missing beside this one.', bn: 'এর পাশে সম্ভবত একটি শব্দ বাদ পড়েছে।' };

export const missingWord: Rule = {
  id: 'missing-word',
  severity: 'information',
  isGuess: true,
  summary: {
    en: 'The words on both sides of a place need another between them.',
    bn: 'দুই পাশের শব্দের মাঝে আরেকটি শব্দ দরকার।',
  },
  examples: [{ wrong: 'অনুষ্ঠানে প্রধান অতিথি হিসেবে উপস্থিত।', right: 'অনুষ্ঠানে প্রধান অতিথি হিসেবে উপস্থিত ছিলেন।' }],
  check(sentence, reporter) {
    for (const suspect of suspectsOf(sentence, 'missing'))
      reporter.propose({ ...proposalFor(sentence, suspect, MESSAGE), ...reachOf(sentence, suspect, WORDING_REACH) });
  },
};
