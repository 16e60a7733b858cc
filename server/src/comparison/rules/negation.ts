import { analyseVerb } from '../../morphology/verbs';
import type { Side, Sides } from '../message';
import { quoted } from '../messages';
import { type Problem, wholeOf } from '../pair';
import { CLASSES, holdsAny, outsideQuotations, type Word } from '../words';

const rule = 'changed-negation';
/** In a long text, the two languages part their clauses and their negations in too many ways. */
const MAX_WORDS = 20;
const ADDED = { en: 'The source has no negation.', bn: 'মূল লেখায় না-বোধক কিছু নেই।' };

const isNegative = ({ key }: Word): boolean =>
  CLASSES['english-negative'].has(key) && !CLASSES['english-not-negative'].has(key);
const isFinite = (word?: Word): boolean => analyseVerb(word?.key ?? '').some(({ person }) => person !== undefined);
const mayBeNegatedVerb = ({ key }: Word): boolean => analyseVerb(key).some(({ negative }) => negative);
/** A bare stem with নি is more often a noun: ছাঁকনি. */
const isNegatedVerb = (word: Word): boolean => /[েিোনও়ই]নি$/.test(word.key) && mayBeNegatedVerb(word);

function englishNot({ words, plain }: Side): Word | undefined {
  return words.find(
    ({ key, start, end }, at) =>
      CLASSES['english-not'].has(key) &&
      // An afterthought ("one, not both") and a "never" in mid-sentence are often put the other way round.
      !(at > 0 && (key === 'never' || plain[start - 2] === ',')) &&
      // "No." and "Mobile No" are numbers.
      !(key === 'no' && (/^[.:-]/.test(plain.slice(end, end + 1)) || (at > 0 && plain[start] === 'N'))) &&
      !CLASSES['english-after-idle-not'].has(words[at + 1]?.key ?? '') &&
      !CLASSES['english-before-idle-not'].has(words[at - 1]?.key ?? ''),
  );
}

/** Whether a word of a translation may stand for a "not". */
export const mayDeny = (word: Word): boolean =>
  mayBeNegatedVerb(word) ||
  CLASSES['english-not'].has(word.key) ||
  (CLASSES['bangla-near-not'].has(word.key) && !CLASSES['bangla-not-negative'].has(word.key));

function findLost(not: Word, { source, target }: Sides): Problem[] {
  // A label such as "Not shared" may be put with its opposite.
  const isLabel = not === source.words[0] && source.words.length > 1 && !target.words.some(isFinite);
  if (isLabel || source.words.some(isNegative) || target.words.some(mayDeny)) return [];
  const word = quoted(source.text.slice(not.start, not.end));
  const message = {
    en: `The source says ${word}, and nothing in the translation does.`,
    bn: `মূল লেখায় ${word} আছে, কিন্তু অনুবাদে না-বোধক কিছু নেই।`,
  };
  return [{ rule, ...wholeOf(target.text), message }];
}

function findAdded({ source: { words: english }, target }: Sides): Problem[] {
  // In a question, না may be "or". A quotation may be the name of something.
  const words = target.plain.includes('?') ? [] : outsideQuotations(target);
  const mayBeDenied =
    english.some(isNegative) ||
    holdsAny(english, CLASSES['english-not']) ||
    holdsAny(english, CLASSES['english-near-not']);
  // Without one everyday word, the source may be in another language.
  if (mayBeDenied || !holdsAny(english, CLASSES['english-label'])) return [];
  const added = words.find((word, at) => {
    if (word.key === 'নেই') return holdsAny(english, CLASSES['english-for-nei']);
    if (word.key === 'নয়') return holdsAny(english, CLASSES['english-for-noy']);
    if (word.key !== 'না') return isNegatedVerb(word);
    return isFinite(words[at - 1]) && !CLASSES['bangla-after-idle-not'].has(words[at + 1]?.key ?? '');
  });
  return added ? [{ rule, start: added.start, end: added.end, message: ADDED }] : [];
}

export function checkNegation(sides: Sides, isThorough = true): Problem[] {
  if (sides.source.words.length > MAX_WORDS) return [];
  const not = englishNot(sides.source);
  // What there is none of is often put without a "not": it has run out, or is free of it.
  if (not?.key === 'no' && !isThorough) return [];
  return not ? findLost(not, sides) : findAdded(sides);
}
