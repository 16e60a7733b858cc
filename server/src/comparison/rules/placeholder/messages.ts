import type { Message } from '../../../rule-kit/rule';

/** They take text that is quoted already. */
export const MESSAGES = {
  fewer: (what: string): Message => ({
    en: `The translation has ${what} less often than the source.`,
    bn: `মূল লেখার চেয়ে অনুবাদে ${what} কম বার আছে।`,
  }),
  translated: (wanted: string): Message => ({
    en: `The program looks for ${wanted}, so it must not be translated.`,
    bn: `প্রোগ্রাম ${wanted} খোঁজে, তাই এটি অনুবাদ করা যাবে না।`,
  }),
  banglaDigits: (wanted: string): Message => ({
    en: `The program does not read Bangla digits in ${wanted}.`,
    bn: `${wanted}-এর ভেতরে বাংলা অঙ্ক থাকলে প্রোগ্রাম তা পড়তে পারে না।`,
  }),
  spaced: (wanted: string): Message => ({
    en: `A space or an invisible character breaks ${wanted}.`,
    bn: `স্পেস বা অদৃশ্য অক্ষরের কারণে ${wanted} ভেঙে গেছে।`,
  }),
  reordered: {
    en: 'These placeholders have changed places. Without numbers, the program fills them in the order of the source.',
    bn: 'প্লেসহোল্ডারগুলোর ক্রম বদলে গেছে। নম্বর না থাকলে প্রোগ্রাম মূল লেখার ক্রমেই এগুলো পূরণ করে।',
  },
  mixed: {
    en: 'Either every placeholder of a string has a number, or none has.',
    bn: 'একটি লেখার হয় সব প্লেসহোল্ডারে নম্বর থাকবে, নয়তো কোনোটিতেই থাকবে না।',
  },
  numberedDate: {
    en: 'The fields of a date or time take no numbers. They may stand in any order without.',
    bn: 'তারিখ বা সময়ের অংশগুলোতে নম্বর বসে না। নম্বর ছাড়াই এগুলো যেকোনো ক্রমে লেখা যায়।',
  },
  stray: (sign: string): Message => ({
    en: `The program takes this ${sign} for part of a placeholder.`,
    bn: `প্রোগ্রাম এই ${sign} চিহ্নকে প্লেসহোল্ডারের অংশ ধরে নেবে।`,
  }),
  unbalanced: (tag: string): Message => ({
    en: `${tag} has no partner, or stands out of turn.`,
    bn: `${tag} ট্যাগের জোড়া নেই, অথবা এটি ভুল ক্রমে বসেছে।`,
  }),
  broken: {
    en: 'The program cannot read this message: a brace, a comma or a keyword is wrong.',
    bn: 'প্রোগ্রাম এই বার্তাটি পড়তে পারবে না: কোনো বন্ধনী, কমা বা কিওয়ার্ডে ভুল আছে।',
  },
  lacksOther: {
    en: 'A choice needs a branch named “other”, in English.',
    bn: 'বিকল্পগুলোর মধ্যে ইংরেজিতে “other” নামের একটি শাখা থাকতেই হবে।',
  },
  selector: (selector: string): Message => ({
    en: `The program never picks a branch named ${selector}. Keep the names of the source.`,
    bn: `${selector} নামের শাখা প্রোগ্রাম কখনো বেছে নেবে না। মূল লেখার নামগুলোই রাখুন।`,
  }),
  missingParts: (parts: string): Message => ({
    en: `The translation of this string lacks ${parts}.`,
    bn: `এই লেখার অনুবাদে ${parts} অংশটি নেই।`,
  }),
  extraPart: {
    en: 'The source’s message has no such value or attribute.',
    bn: 'মূল বার্তায় এমন কোনো মান বা অ্যাট্রিবিউট নেই।',
  },
};
