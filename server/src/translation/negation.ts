// A last guard for both directions: what is denied in one language is denied in the other.
import { analyseVerb } from '../morphology/verbs';
import { wordsIn } from './candidates';
import { englishTokens } from './english/tokens';

const ENGLISH = /^(?:not|no|never|nothing|nobody|none|nowhere|neither|nor)$/;
/** These may be put with a negation or without one: "unable" is পারেনি, "until" যতক্ষণ না, "too" সম্ভব নয়, and নয় is also nine. */
const ENGLISH_IMPLIED = /^(?:unable|missing|unless|without|fail(?:s|ed)?|until|till|whether|if|right|too|nine)$/;
const BANGLA = /^(?:না|নাই|নেই|নই|নও|নন|নস|নয়|নহে)$/;
/** Without পারা after it, নাও is "take". */
const MIGHT_NOT = /(?:^| )নাও (?:\S+ ){0,3}পার/;
const BANGLA_IMPLIED = /^(?:নিষেধ|বারণ|নিষিদ্ধ)$/;

export const isBanglaNegation = (word: string): boolean =>
  BANGLA.test(word) || (word.endsWith('নি') && analyseVerb(word).some(({ negative }) => negative));

export function agreeInNegation(english: string, bangla: string): boolean {
  const words = wordsIn(bangla.normalize('NFC'));
  // A word that stands in both is part of a name: Do Not Disturb.
  const keys = englishTokens(english).flatMap(({ key }) => (words.includes(key) ? [] : key));
  const [inEnglish, inBangla] = [
    keys.some(key => ENGLISH.test(key)),
    words.some(isBanglaNegation) || MIGHT_NOT.test(words.join(' ')),
  ];
  if (inEnglish === inBangla) return true;
  return inEnglish ? words.some(word => BANGLA_IMPLIED.test(word)) : keys.some(key => ENGLISH_IMPLIED.test(key));
}
