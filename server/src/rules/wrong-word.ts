import { proposalFor, reachOf, suspectsOf, WORDING_REACH } from '../rule-kit/ranked';
import type { Message, Rule } from '../rule-kit/rule';

const MESSAGE: Message = {
  en: 'This word seems not to fit the words around it.',
  bn: 'আশপাশের শব্দের সঙ্গে এই শব্দটি সম্ভবত মিলছে না।',
};

export const wrongWord: Rule = {
  id: 'wrong-word',
  severity: 'information',
  isGuess: true,
  summary: {
    en: 'A word that fits neither the words before it nor those after it.',
    bn: 'আগের বা পরের কোনো শব্দের সঙ্গেই মেলে না এমন শব্দ।',
  },
  examples: [{ wrong: 'আহত ব্যক্তিকে হাসপাতালে নদীর করা হয়েছে।', right: 'আহত ব্যক্তিকে হাসপাতালে ভর্তি করা হয়েছে।' }],
  check(sentence, reporter) {
    for (const suspect of suspectsOf(sentence, 'wrong'))
      reporter.propose({ ...proposalFor(sentence, suspect, MESSAGE), ...reachOf(sentence, suspect, WORDING_REACH) });
  },
};
