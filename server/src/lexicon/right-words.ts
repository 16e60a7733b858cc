import { wordClass } from '../knowledge/word-classes';
import { finalEmphatic } from '../morphology/features';
import { analyseNoun } from '../morphology/nouns';
import { analysePronoun } from '../morphology/pronouns';
import { analyseVerb } from '../morphology/verbs';
import type { Correction } from './correction';

import { isInflectedLoanword, isLoanword } from './listed';
import { differingMiddles, differOnlyIn } from './slips';
import { academyChoice, areDistinct } from './variants';
import type { Entries, Entry } from './entry';

// The reasons for which a word needs no correction, however near another it is. Counts are logarithms, from edited text.

export const MIN_STEM_LENGTH = 3;

const MIN_VARIANT_COUNT = Math.log(12);
const MIN_VARIANT_SHARE = Math.log(0.08);
const MIN_UNLISTED_VARIANT_SHARE = Math.log(0.2);
const ATTESTED_FORM = Math.log(2);

const COMMON_STEM = Math.log(60);

/** Leaves out the corrections that are only other right spellings of the word. */
export function withoutVariants(word: Entry, corrections: readonly Correction[], words: Entries): Correction[] {
  if (corrections.some(({ key }) => differInOpenLetters(word.key, key) && isUnsettledLoanword(key, words))) return [];
  let commonest: Correction | undefined;
  for (const other of corrections)
    if (other.slip === 'sound' && other.standing > (commonest?.standing ?? -Infinity)) commonest = other;
  const isVariant =
    commonest !== undefined && commonest.standing > word.standing && isAcceptedVariant(word, commonest, words);
  const rightStem = word.edited >= ATTESTED_FORM ? acceptedStem(word, words) : undefined;
  return corrections.filter(correction => {
    // A word that is right as it stands can still be the wrong one of a pair, or a slip of the finger.
    const respellsRightWord = isVariant || (rightStem !== undefined && !correction.key.startsWith(rightStem));
    if (respellsRightWord && correction.slip === 'sound') return areDistinct(word.key, correction.key);
    return !isAcceptedVariant(word, correction, words);
  });
}

/** What English leaves open: a conjunct or two letters (কন্ট্রোল, কনট্রোল), save at the end of the stem (কমেন্ট); and অ or ও (মডিউল, মোডিউল). */
const OPEN_IN_LOANWORDS = /(?<=[কনমলফপ])্(?!ট(?:ের?|কে|টি|গুল.+)?$)(?=[টডসপফকজ])|(?<=[ক-হ])ো(?=[ক-হ])/g;
/** From this count on, edited text has settled a loanword's spelling. */
const SETTLED = Math.log(150);

const withoutOpenLetters = (key: string): string => key.replace(OPEN_IN_LOANWORDS, '');

const differInOpenLetters = (a: string, b: string): boolean =>
  differOnlyIn(a, b, '্ো') && withoutOpenLetters(a) === withoutOpenLetters(b);

function isUnsettledLoanword(other: string, words: Entries): boolean {
  return (
    isInflectedLoanword(other) &&
    analyseNoun(other).every(({ stem }) => !isLoanword(stem) || words.get(stem).edited < SETTLED)
  );
}

/** Edited text has the last word: where it prints both spellings of one word (এখনো, এখনও), neither is an error. */
function isAcceptedVariant(word: Entry, { key, ids, slip }: Correction, words: Entries): boolean {
  const soundAlike = slip === 'sound';
  if (word.edited < MIN_VARIANT_COUNT || areDistinct(word.key, key)) return false;
  // Two dictionary words that ঁ parts are two words (বাধা, বাঁধা).
  if (differInNasal(word.key, key) && word.isInDictionary) return false;
  const choice = academyChoice(word.key, key) ?? academyChoice(key, word.key);
  const difference = differingMiddles(word.key, key).join(' ');
  const innerO = /^(?:ো | ো|ো ও|ও ো)$/.test(difference) && word.isInDictionary;
  if (!choice && !innerO && !(soundAlike && words.clusters[word.id] === words.clusters[ids[0]])) return false;
  // West Bengal prints সঙ্কট where Bangladesh prints সংকট.
  if (difference === 'ঙ্ ং') return true;
  const goesAgainstDictionary = choice !== 'finalO' && !word.isInDictionary && words.get(key).isInDictionary;
  return (
    word.edited - words.get(key).edited >= (goesAgainstDictionary ? MIN_UNLISTED_VARIANT_SHARE : MIN_VARIANT_SHARE)
  );
}

/** A stem that edited text prints often and spells no other way by preference; its inflections are right too. */
function acceptedStem({ key }: Entry, words: Entries): string | undefined {
  return analyseNoun(key).find(
    ({ stem }) =>
      stem !== key &&
      stem.length > MIN_STEM_LENGTH &&
      words.get(stem).edited >= COMMON_STEM &&
      !words.get(stem).isSoundAlikeMisspelling,
  )?.stem;
}

const differInNasal = (a: string, b: string): boolean =>
  differOnlyIn(a, b, 'ঁ') && a.replace('ঁ', '') === b.replace('ঁ', '');

/** Whether to stress a word, or to add respect to a pronoun with ঁ, is the writer's choice. */
export function differInTone(a: string, b: string): boolean {
  const stresses = (stressed: string, plain: string): boolean =>
    finalEmphatic(stressed) !== undefined && stressed.slice(0, -1) === plain;
  if (differInNasal(a, b)) return analysePronoun(a).length > 0 && analysePronoun(b).length > 0;
  return (stresses(a, b) || stresses(b, a)) && !areDistinct(a, b);
}

/** Whether the other word is this one with more or less stress, its opposite, or "this" for its "that". */
export function isRightBeside(word: Entry, other: string): boolean {
  const { key } = word;
  const negates =
    key.endsWith(other) &&
    other.length > MIN_STEM_LENGTH &&
    wordClass('negative-prefix').has(key.slice(0, -other.length));
  const isOpposite = negates || (key.startsWith('অন') && other.startsWith('অ') && key.slice(2) === other.slice(1));
  const pointsElsewhere = key.startsWith('ঐ') && (other === `এ${key.slice(1)}` || other === key.slice(1));
  return (
    isOpposite || pointsElsewhere || (differInTone(key, other) && (key.length > other.length || word.isInDictionary))
  );
}

/** Each with the plain form that it is made from. */
const RARE_VERB_FORMS: readonly (readonly [RegExp, string])[] = [
  // A perfect that is stressed between its two parts: বলেইছেন, পড়েওছিলাম.
  [/ে[ইও]ছ/, 'েছ'],
  // The literary না: পারিনে, যাসনে.
  [/(?<=..[িইস])নে$/, ''],
];

/** A right form of a verb that the morphology does not make. */
export const isRareVerbForm = (key: string): boolean =>
  RARE_VERB_FORMS.some(
    ([form, plain]) =>
      form.test(key) &&
      analyseVerb(key.replace(form, plain)).some(({ variety, person }) => variety === 'cholito' && person),
  );
