import { analyseNoun, type NounFeatures } from '../morphology/nouns';
import { spanning } from '../rule-kit/proposals';
import type { Rule, Sentence } from '../rule-kit/rule';
import { isAdjective, isAttested, isListedNoun, modernRate } from '../rule-kit/word-classes';
import { type Cursor, wordsOf } from '../syntax/cursor';
import { agrees, personalNominative } from '../syntax/subjects';
import { hasForm, isPronoun, isVerb } from '../syntax/words';

const CONFIDENCE = {
  neverDoubled: 0.93,
  finiteVerb: 0.88,
  inflectedNoun: 0.85,
  negation: 0.8,
  byCorpus: 0.7,
  seldomDoubled: 0.65,
  conjunction: 0.6,
  mayBeMeant: 0.3,
};

/** Shorter words are sounds and syllables, which double freely. */
const SHORTEST_WORD = 3;
/** Within so many tokens of a sentence's start, a doubled verb is a call. */
const OPENING = 2;
/** An adverb stands within so many tokens of its verb. */
const ADVERB_REACH = 2;
/** Uses in a million words above which the corpus would show it if a word doubled. Locatives and adjectives do so freely. */
const COMMON = { noun: 25, doublingFreely: 150 };
/** A short word as rare as this is as likely an echo or a name: চিরল চিরল. */
const RARE = 8,
  SHORT_WORD = 5;
/** The least surprise at a pair that the corpus has never seen. */
const LEAST_SURPRISE = -1;
/** A true stem is at least this common beside its inflected form. */
const STEM_SHARE = 1 / 4;
const UNSEEN_RATE = 0.1,
  MILLION = 1e6;

/** How much likelier the sentence is without the second word, beyond what dropping any word so rare would gain. */
function surprise(sentence: Sentence, { at, key, next }: Cursor): number {
  return sentence.gain(at, next.next.at, [key]) + Math.log((modernRate(sentence, key) + UNSEEN_RATE) / MILLION);
}

const neverDoubles = (features: NounFeatures): boolean =>
  features.marker !== undefined || features.case === 'objective' || features.case === 'genitive';

function isInflectedNoun(sentence: Sentence, key: string): boolean {
  return analyseNoun(key).some(
    ({ stem, features }) =>
      neverDoubles(features) &&
      stem.length >= SHORTEST_WORD &&
      modernRate(sentence, stem) > STEM_SHARE * modernRate(sentence, key),
  );
}

/** বললেন যে যে…, where nothing picks up a "whoever". */
const isConjunction = ({ previous, next }: Cursor): boolean =>
  previous.surelyFinite && !next.later().some(word => word.isIn('resumes-whoever'));

const negatesLastVerb = ({ previous, next }: Cursor): boolean => previous.finite.length > 0 && next.next.kind === 'end';

/** থেকে থেকে is "now and then" before its verb, unless the noun before it needs one থেকে. */
function followsItsNoun(sentence: Sentence, { previous, key, next }: Cursor): boolean {
  if (previous.isIn('place-name') || previous.isIn('place-noun')) return true;
  const isNoun = isListedNoun(sentence, previous.key) && !isVerb(previous) && !previous.isIn('before-now-and-then');
  return isNoun && !next.later(ADVERB_REACH).some(isVerb) && isAttested(sentence, previous.key, key);
}

/** Speech doubles a verb to insist (আসছি আসছি) or for what is imminent (হয় হয়), and a relative clause may end in its main verb (যা হবে হবে). */
function mayBeMeantVerb(verb: Cursor): boolean {
  const opens = verb.at < OPENING;
  const insists = opens || verb.quoted || verb.previous.kind !== 'word' || verb.next.next.key === '!';
  const isImminent = hasForm(verb.finite, 'present') && (agrees(verb, ['third']) || verb.next.next.kind === 'word');
  return insists || isImminent || verb.earlier().some(word => word.isIn('relative'));
}

/** A cry, a slogan or a chant stands at the start of a sentence or before a mark: রিকশা রিকশা! */
const isSetOff = ({ previous, next }: Cursor): boolean => previous.kind !== 'word' || next.next.isPunctuation;

/** Two phrases may meet in a bare noun (আইন উপদেষ্টা উপদেষ্টা পরিষদকে…), unless it plainly heads one or belongs to a verb. */
const isTied = ({ previous, next }: Cursor): boolean =>
  (previous.isIn('looks-genitive') && !previous.isIn('conjunction') && !previous.isIn('bare-number')) ||
  previous.isIn('this') ||
  isVerb(next.next);

function confidenceByCorpus(sentence: Sentence, word: Cursor): number {
  const { key } = word;
  const inflected = isInflectedNoun(sentence, key);
  if (isVerb(word) || isAttested(sentence, key, key))
    return (inflected || (hasForm(word.nonFinite, 'verbalNoun') && !isSetOff(word))) && surprise(sentence, word) > 0
      ? CONFIDENCE.seldomDoubled
      : 0;
  if (inflected) return CONFIDENCE.inflectedNoun;
  const common = word.isIn('looks-locative') || isAdjective(sentence, key) ? COMMON.doublingFreely : COMMON.noun;
  const isOnePhrase = word.isIn('looks-picked-out') || (!isSetOff(word) && isTied(word));
  return isOnePhrase && modernRate(sentence, key) > common && surprise(sentence, word) > LEAST_SURPRISE
    ? CONFIDENCE.byCorpus
    : CONFIDENCE.mayBeMeant;
}

const LOCATIVE_AFTER_KA = /(?<=ক)ে$/;

/** বাঁকে বাঁকে is "at every bend", sooner than a verb or বাঁ with কে. */
const isLocativeInKe = (sentence: Sentence, key: string): boolean =>
  LOCATIVE_AFTER_KA.test(key) && isListedNoun(sentence, key.replace(LOCATIVE_AFTER_KA, ''));

/** একটা একটা is also "one by one", unless it plainly opens a phrase with an adjective, or the object of "I" or "you". */
function confidenceOfSeldomDoubled(sentence: Sentence, word: Cursor): number {
  const { previous } = word,
    after = word.next.next;
  if (after.isIn('after-in-rows') || after.next.isIn('having-done')) return 0;
  const isArticle =
    personalNominative(previous) !== undefined ||
    (previous.kind === 'word' &&
      [previous, after].some(({ key }) => isAdjective(sentence, key) && !isListedNoun(sentence, key)));
  return word.isIn('one-by-one') && !isArticle ? CONFIDENCE.mayBeMeant : CONFIDENCE.seldomDoubled;
}

/** The word is quoted without marks: আমি আমি করা, তুই তুই বলা, কিন্তু কিন্তু ভাব. আপনি আপনি is also "by itself". */
const isHarpedOn = (word: Cursor): boolean =>
  word.previous.kind === 'word' &&
  (isPronoun(word) || word.isIn('clause-link')) &&
  (word.next.next.isIn('after-harping') || word.isIn('you-or-by-itself'));

/** Undefined for any other word. */
function confidenceOfGrammarWord(sentence: Sentence, word: Cursor): number | undefined {
  if (word.isIn('who-or-that')) return isConjunction(word) ? CONFIDENCE.conjunction : 0;
  if (word.isIn('not')) return negatesLastVerb(word) ? CONFIDENCE.negation : 0;
  if (word.next.next.isIn('after-doubled-idiom') || word.isIn('each-his-own')) return 0;
  // Where it joins nothing, ও ও is "he too", and after a syllable it draws that out.
  if (word.isIn('and-or-too') && (word.previous.kind !== 'word' || word.previous.key.length < SHORTEST_WORD)) return 0;
  if (word.isIn('seldom-doubled')) return confidenceOfSeldomDoubled(sentence, word);
  if (word.isIn('from')) return followsItsNoun(sentence, word) ? CONFIDENCE.byCorpus : 0;
  return undefined;
}

function confidenceOfOtherWord(sentence: Sentence, word: Cursor): number {
  const { key } = word;
  if (key.length < SHORTEST_WORD) return 0;
  // A count is doubled for stress: তিনটা তিনটা.
  if (isLocativeInKe(sentence, key) || word.isIn('count-of-possessions')) return CONFIDENCE.mayBeMeant;
  if (modernRate(sentence, key) < RARE && key.length <= SHORT_WORD) return CONFIDENCE.mayBeMeant;
  if (word.surelyFinite) return mayBeMeantVerb(word) ? CONFIDENCE.mayBeMeant : CONFIDENCE.finiteVerb;
  return confidenceByCorpus(sentence, word);
}

/** `word` is the first of the two. */
function confidenceOf(sentence: Sentence, word: Cursor): number {
  const { key, previous, next } = word;
  // Three in a row are meant: না না না.
  if (next.next.key === key || previous.key === key || word.isIn('doubled-for-stress')) return 0;
  if (word.isIn('never-doubled')) return isHarpedOn(word) ? CONFIDENCE.mayBeMeant : CONFIDENCE.neverDoubled;
  // A slogan or a title repeats itself.
  if (word.quoted && (previous.kind !== 'word' || !previous.quoted)) return 0;
  return confidenceOfGrammarWord(sentence, word) ?? confidenceOfOtherWord(sentence, word);
}

export const repeatedWord: Rule = {
  id: 'repeated-word',
  severity: 'warning',
  summary: {
    en: 'A word typed twice by mistake. Doubling that has a meaning (ধীরে ধীরে, বড় বড়, হাসতে হাসতে) is left alone.',
    bn: 'ভুলে একই শব্দ পরপর দুবার লেখা হয়েছে। অর্থবহ শব্দদ্বিত্ব (ধীরে ধীরে, বড় বড়, হাসতে হাসতে) ভুল নয়।',
  },
  examples: [
    { wrong: 'সে এসেছিল কিন্তু কিন্তু বেশিক্ষণ থাকেনি।', right: 'সে এসেছিল কিন্তু বেশিক্ষণ থাকেনি।' },
    { wrong: 'নতুন সেতুর কাজ শেষ হয়েছে হয়েছে।', right: 'নতুন সেতুর কাজ শেষ হয়েছে।' },
  ],
  check(sentence, reporter) {
    const { tokens, text, words } = sentence;
    for (let at = 1; at < words.length; at++) {
      if (words[at].hash !== words[at - 1].hash) continue;
      const second = wordsOf(tokens)[at],
        first = second.previous;
      if (first.key !== second.key || first.kind !== 'word' || text.slice(first.end, second.start).trim() !== '')
        continue;
      const confidence = confidenceOf(sentence, first);
      if (confidence === 0) continue;
      reporter.propose({
        ...spanning(first, second),
        confidence,
        fixes: [{ start: first.end, end: second.end, text: '' }],
        message: { en: `“${first.key}” is written twice.`, bn: `“${first.key}” পরপর দুবার লেখা হয়েছে।` },
      });
    }
  },
};
