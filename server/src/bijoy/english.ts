import compiled from '../knowledge/compiled/bijoy.json';
import { lazy } from '../text/memo';

// Costs are negative natural logarithms of chances.
const COST = {
  commonWord: 5.5,
  wordEnd: 1,
  /** Nearly all such words are common ones. */
  shortWord: 3,
  noVowel: 3.5,
  oddPair: 3,
  usualPair: -0.3,
  capitalised: 1,
  acronym: 3,
  letterOfAcronym: Math.log(26),
  /** Each further part of a name such as getElementById. */
  hump: 5,
  digit: 3.5,
  punctuation: 3.5,
  /** In code, or in a name from another language. */
  rareCharacter: 7,
  otherCharacter: 15,
};
/** In letters. A shorter one is no commoner. */
const USUAL_ACRONYM = 2;

const PART = /([A-Z]?[a-z]+)|([A-Z]+(?![a-z]))|(\d)|([“”‘’—–…•×−])|([_`&~^])|([à-öø-ý])|[^]/g;
const ACCENTED_WORD = /^[A-Za-z]*[à-öø-ý][a-z]{2}|[a-z]{2}[à-öø-ý]/;
const LETTERS: Readonly<Record<string, { share: number; followers?: string }>> = compiled.englishLetters;
const commonWords = lazy(() => new Set(compiled.englishWords));

function costOfLetters(letters: string): number {
  if (commonWords().has(letters)) return COST.commonWord;
  let cost = COST.wordEnd + (letters.length <= 2 ? COST.shortWord : 0),
    hasVowel = false,
    expected: string | undefined;
  for (const letter of letters) {
    const { share, followers } = LETTERS[letter];
    cost -= Math.log(share / 100);
    cost += followers && expected && !expected.includes(letter) ? COST.oddPair : COST.usualPair;
    hasVowel ||= !followers;
    expected = followers;
  }
  return cost + (hasVowel ? 0 : COST.noVowel);
}

/** How unlikely a word is as English, a name or a piece of code. */
export function costInEnglish(word: string): number {
  let cost = 0,
    followsLetters = false;
  for (const [, letters, capitals, digit, punctuation, inCode, accented] of word.matchAll(PART)) {
    if (followsLetters && (letters ?? capitals)) cost += COST.hump;
    followsLetters = Boolean(letters ?? capitals);
    if (letters) cost += costOfLetters(letters.toLowerCase()) + (letters[0] < 'a' ? COST.capitalised : 0);
    else if (capitals) cost += COST.acronym + COST.letterOfAcronym * Math.max(capitals.length, USUAL_ACRONYM);
    else if (digit) cost += COST.digit;
    else if (punctuation) cost += COST.punctuation;
    else cost += inCode || (accented && ACCENTED_WORD.test(word)) ? COST.rareCharacter : COST.otherCharacter;
  }
  return cost;
}
