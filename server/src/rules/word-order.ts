import { proposalFor, reachOf, suspectsOf, WORDING_REACH } from '../rule-kit/ranked';
import type { Message, Rule } from '../rule-kit/rule';

const MESSAGE: Message = {
  en: 'These two words seem to be the wrong way round.',
  bn: 'শব্দ দুটি সম্ভবত আগে-পরে হয়ে গেছে।',
};

const SURE = 0.9;
/** A swap upsets the words within so many tokens. */
const UPSET_REACH = 1;

export const wordOrder: Rule = {
  id: 'word-order',
  severity: 'information',
  summary: {
    en: 'Two words in a row read far better the other way round.',
    bn: 'পাশাপাশি দুটি শব্দের ক্রম উল্টে দিলে বাক্যটি অনেক স্বাভাবিক হয়।',
  },
  examples: [{ wrong: 'নতুন সেতুটি আগামী মাসে খুলে হবে দেওয়া।', right: 'নতুন সেতুটি আগামী মাসে খুলে দেওয়া হবে।' }],
  check(sentence, reporter) {
    for (const suspect of suspectsOf(sentence, 'misplaced')) {
      // Words in the wrong order also upset case and agreement, so a sure swap explains those findings, not they it.
      const overrules =
        suspect.confidence >= SURE
          ? { explains: reachOf(sentence, suspect, UPSET_REACH).reach }
          : reachOf(sentence, suspect, WORDING_REACH);
      reporter.propose({ ...proposalFor(sentence, suspect, MESSAGE), ...overrules });
    }
  },
};
