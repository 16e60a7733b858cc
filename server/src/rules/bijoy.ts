import type { Message, Rule } from '../rule-kit/rule';

export const BIJOY_MESSAGE: Message = {
  en: 'This text is in Bijoy. It reads as Bangla only in a Bijoy font, and cannot be searched or checked.',
  bn: 'লেখাটি বিজয়ে আছে। বিজয়ের ফন্ট ছাড়া এটি পড়া যায় না, খোঁজা বা যাচাইও করা যায় না।',
};

/** Markup takes some of Bijoy's letters for its own, so linter/bijoy-findings.ts does this rule's work on the file as written. */
export const bijoy: Rule = {
  id: 'bijoy',
  severity: 'error',
  summary: {
    en: 'A passage in Bijoy (ANSI) encoding within a Unicode text. The fix converts it, and leaves the English in it alone.',
    bn: 'ইউনিকোড লেখার মধ্যে বিজয় (ANSI) এনকোডিংয়ে লেখা অংশ। সংশোধনে এটি ইউনিকোড হয়ে যায়, ভেতরের ইংরেজি শব্দ যেমন আছে তেমনই থাকে।',
  },
  examples: [{ wrong: 'সে লিখেছিল: Avgiv Kvj MÖv‡g hve|', right: 'সে লিখেছিল: আমরা কাল গ্রামে যাব।' }],
};
