import type { Message } from '../rule-kit/rule';

const MAX_LISTED = 5;
export const MAX_CHARACTERS = 2000;

/** Why the translator offers nothing. */
export const REFUSALS = {
  noEnglish: { en: 'There is no English to translate.', bn: 'অনুবাদ করার মতো ইংরেজি লেখা নেই।' },
  noBangla: { en: 'There is no Bangla to read in English.', bn: 'ইংরেজিতে পড়ার মতো বাংলা লেখা নেই।' },
  onlyNames: { en: 'It holds only names and unknown words.', bn: 'এতে শুধু নাম ও অচেনা শব্দ আছে।' },
  noRule: { en: 'No rule covers the structure of the sentence.', bn: 'বাক্যটির গঠন কোনো নিয়মের সঙ্গে মেলে না।' },
  poorFit: { en: 'The rules fit the sentence too poorly.', bn: 'বাক্যটি নিয়মগুলোর সঙ্গে যথেষ্ট মেলে না।' },
  unsure: { en: 'A draft would too likely be wrong.', bn: 'খসড়াটি ভুল হওয়ার সম্ভাবনা বেশি।' },
  placeholderOrder: {
    en: 'Bangla needs the placeholders in another order. Number or name them first.',
    bn: 'বাংলায় প্লেসহোল্ডারগুলোর ক্রম বদলাতে হয়। আগে সেগুলোর নম্বর বা নাম দিন।',
  },
  failsLinter: { en: 'No draft passes the linter.', bn: 'কোনো খসড়াই ভাষার পরীক্ষায় উতরায়নি।' },
  longText: {
    en: `The text is longer than ${MAX_CHARACTERS} characters.`,
    bn: `লেখাটি ${MAX_CHARACTERS} অক্ষরের চেয়ে বড়।`,
  },
  longSentence: (limit: number): Message => ({
    en: `A sentence has more than ${limit} words and marks.`,
    bn: `একটি বাক্যে ${limit}টির বেশি শব্দ ও চিহ্ন আছে।`,
  }),
  unknownWords: (words: readonly string[]): Message => {
    const list = [...new Set(words)].slice(0, MAX_LISTED).join(', ');
    return { en: `Not in the lexicon or the glossary: ${list}.`, bn: `অভিধানে বা শব্দকোষে নেই: ${list}।` };
  },
} as const;
