import { proposalFor, reachOf, suspectsOf, WORDING_REACH } from '../rule-kit/ranked';
import type { Message, Rule } from '../rule-kit/rule';

const MESSAGE: Message = {
  en: 'This word may be one too many.',
  bn: 'এই শব্দটি সম্ভবত বাড়তি।',
};

const SPACE = /\s/;

export const extraWord: Rule = {
  id: 'extra-word',
  severity: 'information',
  isGuess: true,
  summary: {
    en: 'A word that parts two others which belong together, as is often left behind by editing.',
    bn: 'পাশাপাশি বসার কথা এমন দুটি শব্দের মাঝে বাড়তি শব্দ; লেখা বদলানোর সময় প্রায়ই এমন থেকে যায়।',
  },
  examples: [{ wrong: 'বিষয়টি খতিয়ে তাদের দেখা হচ্ছে।', right: 'বিষয়টি খতিয়ে দেখা হচ্ছে।' }],
  check(sentence, reporter) {
    const { text } = sentence;
    for (const suspect of suspectsOf(sentence, 'extra')) {
      const proposal = proposalFor(sentence, suspect, MESSAGE);
      // One space goes with the word; a line break stays if there is a choice.
      const after = text[proposal.end] === ' ' || (text[proposal.end] === '\n' && text[proposal.start - 1] !== ' ');
      const fix = {
        start: proposal.start - Number(!after && SPACE.test(text.charAt(proposal.start - 1))),
        end: proposal.end + Number(after),
        text: '',
      };
      reporter.propose({ ...proposal, ...reachOf(sentence, suspect, WORDING_REACH), fixes: [fix] });
    }
  },
};
