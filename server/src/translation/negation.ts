// A last guard for both directions: what is denied in one language is denied in the other.
import { analyseVerb } from '../morphology/verbs';
import { wordsIn } from './candidates';
import { englishTokens } from './english/tokens';

const ENGLISH = /^(?:not|no|never|nothing|nobody|none|nowhere|neither|nor)$/;
/** These may be put with a negation or without one: "unable" is পারেনি, and "until" যতক্ষণ না. */
const ENGLISH_IMPLIED =
  /^(?:(?:un|in|im|dis|non|mis)[a-z-]{4,}|\w+less|without|fail\w*|until|till|whether|if|or|right|otherwise|lack\w*|out|wrong)$/;
const BANGLA = /^(?:না|নাও|নাই|নেই|নই|নও|নন|নস|নয়|নহে)$/;
const BANGLA_IMPLIED = /^(?:ছাড়াই?|নিষেধ|বারণ|ব্যর্থ|নয়টি|নয়টা|(?:অ|নি|বে)\S{3,}|\S+হীন)$/;

export const isBanglaNegation = (word: string): boolean =>
  BANGLA.test(word) || (word.endsWith('নি') && analyseVerb(word).some(({ negative }) => negative));

export function agreeInNegation(english: string, bangla: string): boolean {
  const keys = englishTokens(english).map(({ key }) => key),
    words = wordsIn(bangla.normalize('NFC'));
  const [inEnglish, inBangla] = [keys.some(key => ENGLISH.test(key)), words.some(isBanglaNegation)];
  if (inEnglish === inBangla) return true;
  // নয় is also nine.
  return inEnglish
    ? words.some(word => BANGLA_IMPLIED.test(word))
    : keys.some(key => key === 'nine' || ENGLISH_IMPLIED.test(key));
}
