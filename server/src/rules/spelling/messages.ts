import type { Homophone } from '../../knowledge/homophones';
import type { Misspelling } from '../../lexicon/listed';
import type { SpellingReason } from '../../lexicon/listed-data';
import { differingMiddles } from '../../lexicon/slips';
import type { Message } from '../../rule-kit/rule';

const REASONS: Readonly<Record<SpellingReason, Message>> = {
  natva: {
    en: 'By ণত্ব বিধান, a word from Sanskrit mostly has ণ after ঋ, র or ষ, and before ট, ঠ or ড',
    bn: 'ণত্ব বিধান অনুযায়ী তৎসম শব্দে ঋ, র, ষ-এর পরে এবং ট, ঠ, ড-এর আগে সাধারণত ণ হয়',
  },
  'no-natva': {
    en: 'ণত্ব বিধান does not apply in a verb, before ত, থ, দ or ধ, or in a word that is not Sanskrit',
    bn: 'ক্রিয়াপদে, ত-থ-দ-ধ-এর আগে এবং অতৎসম শব্দে ণত্ব বিধান খাটে না',
  },
  shatva: {
    en: 'By ষত্ব বিধান, a word from Sanskrit mostly has ষ after র or a vowel other than অ and আ, and before ট or ঠ',
    bn: 'ষত্ব বিধান অনুযায়ী তৎসম শব্দে র বা অ-আ ছাড়া অন্য স্বরের পরে এবং ট, ঠ-এর আগে সাধারণত ষ হয়',
  },
  'no-shatva': {
    en: 'ষত্ব বিধান does not turn স into ষ after অ or আ, or in a foreign word',
    bn: 'অ বা আ-এর পরে এবং বিদেশি শব্দে ষত্ব বিধান খাটে না, স বদলে ষ হয় না',
  },
  sandhi: { en: 'The two parts of this word join by sandhi', bn: 'শব্দটির দুই অংশ সন্ধির নিয়মে জোড়ে' },
  'short-i': {
    en: 'The final ী of a word like মন্ত্রী becomes ি before -তা or -ত্ব, and inside a compound',
    bn: '-তা বা -ত্ব প্রত্যয় যোগ হলে কিংবা সমাস হলে মন্ত্রী-জাতীয় শব্দের শেষের ঈ-কার হয়ে যায় ই-কার',
  },
  anjali: { en: '-অঞ্জলি, -আলি and -আবলি end in ি', bn: '-অঞ্জলি, -আলি ও -আবলির শেষে ি হয়' },
  ik: { en: 'The suffixes -ইক and -ইত have the short ি', bn: '-ইক ও -ইত প্রত্যয়ে ই-কার হয়, ঈ-কার নয়' },
  reph: { en: 'A consonant is not doubled after reph', bn: 'রেফের পর ব্যঞ্জনের দ্বিত্ব হয় না' },
  'moved-reph': { en: 'The reph sits on the wrong letter', bn: 'রেফ ভুল বর্ণে বসেছে' },
  'moved-nasal': { en: 'The chandrabindu sits on the wrong letter', bn: 'চন্দ্রবিন্দু ভুল বর্ণে বসেছে' },
  visarga: {
    en: 'Standard spelling drops the visarga (ঃ) at the end of this word',
    bn: 'প্রমিত বানানে এই শব্দের শেষে বিসর্গ (ঃ) বসে না',
  },
};

export const NO_WORD: Message = { en: 'This does not look like a Bangla word.', bn: 'এটি বাংলা শব্দ বলে মনে হচ্ছে না।' };

/** With its quotation marks. */
const ONE_LETTER = 3;

/** Fonts draw a lone sign on a dotted circle; the quotation marks keep it off the letter before. */
const shown = (letters: string): string => letters && `“${letters}”`;

const JOINER = '\u200d';

/** The joiner cannot be shown, so the message says what it does. */
const describeJoiner = (right: string, isMissing: boolean): Message =>
  isMissing
    ? { en: `This word has য-ফলা after র, not a reph: “${right}”.`, bn: `এই শব্দে রেফ নয়, র-এ য-ফলা হয়: “${right}”।` }
    : { en: `This word has a reph, not য-ফলা after র: “${right}”.`, bn: `এই শব্দে র-এ য-ফলা নয়, রেফ হয়: “${right}”।` };

/** Names the letter if only one differs. */
export function describeSlip(written: string, right: string): Message {
  const middles = differingMiddles(written, right);
  if (middles.join('') === JOINER) return describeJoiner(right, middles[0] === '');
  const [wrongLetters, rightLetters] = middles.map(shown);
  const small = wrongLetters.length <= ONE_LETTER && rightLetters.length <= ONE_LETTER && !right.includes(' ');
  if (small && wrongLetters && rightLetters)
    return {
      en: `“${right}” is spelt with ${rightLetters}, not ${wrongLetters}.`,
      bn: `“${right}” বানানে ${wrongLetters} নয়, ${rightLetters} হয়।`,
    };
  if (small && rightLetters)
    return {
      en: `${rightLetters} is missing: the word is “${right}”.`,
      bn: `${rightLetters} বাদ পড়েছে: শব্দটি “${right}”।`,
    };
  if (small)
    return { en: `${wrongLetters} is extra: the word is “${right}”.`, bn: `${wrongLetters} বাড়তি: শব্দটি “${right}”।` };
  return { en: `This looks like a misspelling of “${right}”.`, bn: `এটি সম্ভবত “${right}” শব্দের ভুল বানান।` };
}

export function describeMisspelling(written: string, { rights: [right], reason }: Misspelling): Message {
  if (!reason) return describeSlip(written, right);
  return { en: `${REASONS[reason].en}: “${right}”.`, bn: `${REASONS[reason].bn}: “${right}”।` };
}

export function describeOwnTerm(term: string): Message {
  return { en: `Elsewhere this text writes “${term}”.`, bn: `এই লেখার অন্য জায়গায় “${term}” লেখা হয়েছে।` };
}

type Glossed = Pick<Homophone, 'word' | 'meaning'>;

/** Says what each of two words means. `fix` is the form of the second that fits. */
export function describeConfusion(written: Glossed, meant: Glossed, fix = meant.word): Message {
  return {
    en: `“${written.word}”: ${written.meaning.en}. “${meant.word}”: ${meant.meaning.en}. Here “${fix}” fits.`,
    bn: `“${written.word}”: ${written.meaning.bn}। “${meant.word}”: ${meant.meaning.bn}। এখানে “${fix}” হবে।`,
  };
}
