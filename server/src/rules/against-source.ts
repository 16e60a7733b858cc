import type { Rule } from '../rule-kit/rule';

/** The rules that set a translation beside its source. Their code is in comparison/, and loads once a source is found. */
export const SOURCE_RULES = {
  placeholder: {
    severity: 'error',
    summary: {
      en: 'A placeholder, tag or plural form of the source is missing, added, changed or out of order in the translation. The program may crash or show the wrong text.',
      bn: 'মূল লেখার কোনো প্লেসহোল্ডার, ট্যাগ বা বচনের রূপ অনুবাদে বাদ পড়েছে, বাড়তি এসেছে, বদলে গেছে বা ভুল ক্রমে বসেছে। এতে প্রোগ্রাম বন্ধ হয়ে যেতে বা ভুল লেখা দেখাতে পারে।',
    },
  },
  'changed-number': {
    severity: 'warning',
    summary: {
      en: 'A number of the source is missing or different in the translation. Bangla digits and number words count as the same.',
      bn: 'মূল লেখার কোনো সংখ্যা অনুবাদে নেই বা বদলে গেছে। বাংলা অঙ্কে বা কথায় লেখা সংখ্যা একই ধরা হয়।',
    },
  },
  'changed-link': {
    severity: 'warning',
    summary: {
      en: 'A URL, link or e-mail address differs from the source’s. The Bangla version of the same page counts as the same.',
      bn: 'কোনো URL, লিংক বা ইমেইল ঠিকানা মূল লেখার সঙ্গে মেলে না। একই পাতার বাংলা সংস্করণ একই ধরা হয়।',
    },
  },
  'changed-code': {
    severity: 'warning',
    summary: {
      en: 'Code differs from the source’s. Lines of a code block that hold Bangla are taken as translated.',
      bn: 'কোড মূল লেখার সঙ্গে মেলে না। কোড ব্লকের যে লাইনে বাংলা আছে, তা অনূদিত ধরা হয়।',
    },
  },
  'changed-end-mark': {
    severity: 'information',
    summary: {
      en: 'A translated string ends in another mark than its source. A danda counts as a full stop.',
      bn: 'অনুবাদের শেষের যতিচিহ্ন মূল লেখার সঙ্গে মেলে না। দাঁড়ি ও ফুলস্টপ একই ধরা হয়।',
    },
  },
  'changed-spacing': {
    severity: 'information',
    summary: {
      en: 'The spaces at either end of a translated string, or its line breaks, differ from the source’s, or it has a double or invisible space. Programs join and lay out strings by these.',
      bn: 'অনুবাদের শুরু বা শেষের ফাঁকা জায়গা কিংবা লাইনভাঙা মূল লেখার সঙ্গে মেলে না, অথবা পাশাপাশি দুটি স্পেস বা অদৃশ্য স্পেস আছে। প্রোগ্রাম এগুলো ধরেই লেখা জোড়ে ও সাজায়।',
    },
  },
  'changed-emphasis': {
    severity: 'information',
    summary: {
      en: 'Markdown’s bold type is lost in the translation, or its signs of emphasis are broken and will show as they are.',
      bn: 'মূল লেখার মার্কডাউনের মোটা হরফ অনুবাদে নেই, অথবা জোর দেওয়ার চিহ্ন ভেঙে গেছে এবং হুবহু দেখা যাবে।',
    },
  },
  'access-key': {
    severity: 'information',
    summary: {
      en: 'The source’s label has an access key (_Open, &Open) and the translation has none, or the other way round.',
      bn: 'মূল লেবেলে অ্যাক্সেস কি (_Open, &Open) আছে কিন্তু অনুবাদে নেই, অথবা এর উল্টো।',
    },
  },
  'too-long': {
    severity: 'warning',
    summary: {
      en: 'The translation has more characters or lines than its file allows for that string.',
      bn: 'ফাইলে এই লেখার জন্য যত অক্ষর বা লাইনের সীমা দেওয়া আছে, অনুবাদ তা ছাড়িয়ে গেছে।',
    },
  },
  'changed-negation': {
    severity: 'warning',
    summary: {
      en: 'The source says “not” and the translation does not, or the other way round. In documents, at high sensitivity only.',
      bn: 'মূল লেখা না-বোধক কিন্তু অনুবাদ তা নয়, অথবা এর উল্টো। নথিতে এটি শুধু উচ্চ সংবেদনশীলতায় দেখানো হয়।',
    },
  },
  untranslated: {
    severity: 'warning',
    summary: {
      en: 'A string or a paragraph is still in English. Names, symbols and the words in your lists are left alone.',
      bn: 'কোনো লেখা বা অনুচ্ছেদ ইংরেজিতেই রয়ে গেছে। নাম, প্রতীক ও আপনার তালিকার শব্দ ধরা হয় না।',
    },
  },
  glossary: {
    severity: 'warning',
    summary: {
      en: 'The source has a term of the project’s glossary, and the translation lacks its Bangla in any form.',
      bn: 'মূল লেখায় প্রকল্পের পরিভাষাকোষের একটি শব্দ আছে, কিন্তু অনুবাদে তার বাংলা কোনো রূপেই নেই।',
    },
  },
  'inconsistent-translation': {
    severity: 'information',
    summary: {
      en: 'The project translates the same source string in another way too.',
      bn: 'প্রকল্পে একই মূল লেখার অন্য রকম অনুবাদও আছে।',
    },
  },
  'reused-translation': {
    severity: 'warning',
    summary: {
      en: 'Two sources of opposite meaning have the same translation. At high sensitivity, so have any two longer ones that differ.',
      bn: 'বিপরীত অর্থের দুটি মূল লেখার অনুবাদ একই। উচ্চ সংবেদনশীলতায়, আলাদা যেকোনো দুটি বড় লেখার অনুবাদ এক হলেও দেখানো হয়।',
    },
  },
  'mixed-address': {
    severity: 'information',
    summary: {
      en: 'A command speaks to তুমি (করো) in a file whose commands speak to আপনি (করুন), or the other way round.',
      bn: 'ফাইলের বেশির ভাগ নির্দেশ ‘আপনি’ সম্বোধনে (করুন), কিন্তু এটি ‘তুমি’ সম্বোধনে (করো), অথবা এর উল্টো।',
    },
  },
  'missing-translation': {
    severity: 'warning',
    summary: {
      en: 'A block or a string of the source has no translation. Only the compare command reports it.',
      bn: 'মূল লেখার কোনো অংশের অনুবাদ নেই। শুধু compare কমান্ড এটি জানায়।',
    },
  },
  'extra-translation': {
    severity: 'warning',
    summary: {
      en: 'A block or a string of the translation is not in the source. Only the compare command reports it.',
      bn: 'অনুবাদের কোনো অংশ মূল লেখায় নেই। শুধু compare কমান্ড এটি জানায়।',
    },
  },
} as const satisfies Record<string, Pick<Rule, 'severity' | 'summary'>>;

export type SourceRuleId = keyof typeof SOURCE_RULES;

/** An example would need its source, so docs/checking-translations.md has them. */
export const AGAINST_SOURCE: readonly Rule[] = Object.entries(SOURCE_RULES).map(([id, rule]) => ({
  id,
  ...rule,
  examples: [],
}));
