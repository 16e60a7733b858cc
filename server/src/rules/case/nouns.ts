// The case of a noun before a postposition or in a set phrase, where the language model has the last word.

import { analyseNoun, inflectNoun, nounForms } from '../../morphology/nouns';
import { DOUBTFUL, replacing } from '../../rule-kit/proposals';
import type { Message, Proposal, Sentence } from '../../rule-kit/rule';
import {
  gainWith,
  isAdjective,
  isAttested,
  isListedNoun,
  modernRate,
  namesPeople,
  OF_PEOPLE,
} from '../../rule-kit/word-classes';
import type { Cursor } from '../../syntax/cursor';
import { isPostpositionWord } from '../../syntax/postpositions';
import {
  hasForm,
  isFormIn,
  isPronoun,
  isVerb,
  isVerbIn,
  PLURAL_OF_PEOPLE,
  type Postposition,
} from '../../syntax/words';

export const beforePostposition = (postposition: string, form: string): Message => ({
  en: `The word before “${postposition}” takes the genitive: “${form}”.`,
  bn: `“${postposition}” অনুসর্গের আগের শব্দে ষষ্ঠী বিভক্তি (র, এর) বসে: “${form}”।`,
});

/** A gain that falls short by less than this still gives a doubtful finding. */
const NEAR_MISS = 1.5;
const CONFIDENCE = { least: 0.7, most: 0.9, perGain: 1 / 20 };

/** What the genitive must gain, by how the postposition is used… */
const GAIN_BY_USE = { bound: -1, seldomAlone: 0, mayStandAlone: 2.5, adverb: 6.5 };
/** …and what is added to that. A genitive is rarer than its noun, so it may be right and still gain little. */
const GAIN_ADDED = { seenAsWritten: 3, neverSeenMended: 1.5, plainNoun: -2, otherWord: 1.5 };
/** A plain noun is in the genitive at least this often. */
const GENITIVE_SHARE = 1 / 20;

/** Right before a verb, a free postposition is likely an adverb: ছাতা সঙ্গে রাখো. সঙ্গে দেখা is a set phrase. */
function useOfFree(postposition: Cursor): keyof typeof GAIN_BY_USE {
  const { previous, next } = postposition;
  // ৫ লাইন নিচে says how far, and কঠিন সময় সামনে what lies ahead.
  const isMeasured =
    previous.previous.isIn('bare-number') && (postposition.isIn('direction') || postposition.isIn('after-or-later'));
  if (isMeasured || (next.isEnd && postposition.isIn('postposition-as-predicate'))) return 'adverb';
  const isBeforeVerb = (isVerb(next) || next.isIn('after-adverb')) && !next.isIn('meeting');
  if (isBeforeVerb && !postposition.isIn('postposition-never-adverb')) return 'adverb';
  return postposition.isIn('postposition-seldom-alone') ? 'seldomAlone' : 'mayStandAlone';
}

function isPlainNoun(sentence: Sentence, word: Cursor, genitive: string): boolean {
  return (
    (isListedNoun(sentence, word.key) || !isAdjective(sentence, word.key)) &&
    !word.isIn('looks-locative') &&
    modernRate(sentence, genitive) > GENITIVE_SHARE * modernRate(sentence, word.key)
  );
}

function gainNeeded(sentence: Sentence, word: Cursor, genitive: string, isBound: boolean): number {
  const postposition = word.next;
  return (
    GAIN_BY_USE[isBound ? 'bound' : useOfFree(postposition)] +
    (isAttested(sentence, word.key, postposition.key) ? GAIN_ADDED.seenAsWritten : 0) +
    (isAttested(sentence, genitive, postposition.key) ? 0 : GAIN_ADDED.neverSeenMended) +
    (isPlainNoun(sentence, word, genitive) ? GAIN_ADDED.plainNoun : GAIN_ADDED.otherWord)
  );
}

/** The ে may belong to the ending (লোকেরা) or to the stem (ছেলেরা). */
const PLURAL_ENDINGS = [/ে?রা$/, /রা$/];

/** The genitives that the word may stand for. An objective can be right before a free postposition: আমাকে সঙ্গে নাও. */
function genitivesOf(key: string, isBound: boolean): string[] {
  const objects = analyseNoun(key).filter(
    ({ features }) => isBound && features.case === 'objective' && !features.emphatic,
  );
  return [
    ...nounForms(key, { case: 'genitive' }),
    ...PLURAL_ENDINGS.filter(ending => ending.test(key)).map(ending => key.replace(ending, OF_PEOPLE)),
    ...objects.map(({ stem, features }) => inflectNoun(stem, { ...features, case: 'genitive' })),
  ];
}

const GENITIVE_ENDING = 'ের';

/** মিনার is a tower, and also "Mina's". */
const mayBeGenitiveOfName = (sentence: Sentence, key: string): boolean =>
  modernRate(sentence, key.slice(0, -1)) > GENITIVE_SHARE * modernRate(sentence, key);

/** সঙ্গে is also "along with that", after a whole subject or in a phrase with no verb: মেয়েটা সাথে ছাতা নিল, ভাত সাথে ডাল. */
function meansAlongWith(sentence: Sentence, word: Cursor): boolean {
  const isLocative = word.isIn('looks-locative');
  return namesPeople(sentence, word) || word.isIn('looks-picked-out') || (!isLocative && !word.later().some(isVerb));
}

/**
 * The noun may be the subject, and the postposition an adverb or a verb: পুলিশ ভেতরে ঢোকে, সময় চেয়ে. Only a phrase that the
 * corpus repeats outweighs that, and nothing does if the noun names someone who could act.
 */
function mayStandApart(sentence: Sentence, word: Cursor, genitive: string): boolean {
  const { next: postposition } = word;
  if (postposition.isIn('postposition-mostly-alone')) return true;
  if (postposition.isIn('together')) return meansAlongWith(sentence, word);
  // কথা মতো is "according to".
  if (postposition.isIn('like-or-according'))
    return (
      isListedNoun(sentence, word.key) &&
      !word.isIn('person-noun') &&
      !isVerb(word) &&
      !isAttested(sentence, genitive, postposition.key)
    );
  if (postposition.isIn('above')) return postposition.next.isIn('from');
  if (!postposition.isIn('postposition-often-alone'))
    return postposition.isIn('free-postposition') && word.key.endsWith(PLURAL_OF_PEOPLE) && namesPeople(sentence, word);
  const mayAct =
    namesPeople(sentence, word) || word.isIn('person-noun') || word.isIn('group-noun') || word.isIn('looks-picked-out');
  const isAdverb =
    postposition.next.isIn('after-lone-postposition') ||
    (postposition.isIn('direction') && isVerb(postposition.next) && !isFormIn(postposition.next, 'verb-exist'));
  return mayAct || isAdverb || !isAttested(sentence, genitive, postposition.key);
}

export function nounBeforePostposition(sentence: Sentence, word: Cursor, kind: Postposition): Proposal | undefined {
  const { key, next: postposition } = word;
  const isGenitive =
    hasForm(word.nonFinite, 'genitiveNoun') ||
    (word.isIn('looks-genitive') &&
      (sentence.facts(key + GENITIVE_ENDING).edited === 0 || mayBeGenitiveOfName(sentence, key)));
  if (isGenitive || word.isIn('uninflected') || word.finite.length > 0 || isPostpositionWord(word)) return undefined;
  const isCompound = postposition.isIn('postposition-in-compounds') && isAttested(sentence, key, postposition.key);
  const isBound = kind === 'bound' && !isCompound;
  const best = genitivesOf(key, isBound)
    .filter(form => modernRate(sentence, form) > 0)
    .map(form => ({ form, gain: gainWith(sentence, word, form) }))
    .sort((a, b) => b.gain - a.gain)
    .at(0);
  if (!best) return undefined;
  const surplus = best.gain - gainNeeded(sentence, word, best.form, isBound);
  if (surplus < -NEAR_MISS) return undefined;
  return {
    ...replacing(word, [best.form]),
    confidence:
      surplus < 0 || mayStandApart(sentence, word, best.form)
        ? DOUBTFUL
        : Math.min(CONFIDENCE.most, CONFIDENCE.least + surplus * CONFIDENCE.perGain),
    message: beforePostposition(postposition.key, best.form),
  };
}

/** What the locative must gain, and what is added if the corpus has the phrase as written or the verb is one of going. */
const LOCATIVE_GAIN = { least: 5.5, seenAsWritten: 2, going: 3 };

export function nounBeforeVerb(sentence: Sentence, word: Cursor): Proposal | undefined {
  const { key, next: verb } = word;
  if (!word.isIn('locative-with-any-verb') && !isVerbIn(verb, 'verb-with-locative')) return undefined;
  if (isVerb(word) || isPronoun(word) || word.isIn('looks-inflected') || !isListedNoun(sentence, key)) return undefined;
  if (word.isIn('bare-before-verb') || word.previous.isIn('amount-of-noun') || verb.isIn('verb-as-postposition'))
    return undefined;
  const locative = inflectNoun(key, { case: 'locative' });
  if (!isAttested(sentence, locative, verb.key)) return undefined;
  const needed =
    LOCATIVE_GAIN.least +
    (isAttested(sentence, key, verb.key) ? LOCATIVE_GAIN.seenAsWritten : 0) +
    (isFormIn(verb, 'verb-of-going') ? LOCATIVE_GAIN.going : 0);
  const surplus = gainWith(sentence, word, locative) - needed;
  if (surplus < -NEAR_MISS) return undefined;
  return {
    ...replacing(word, [locative]),
    confidence: surplus < 0 ? DOUBTFUL : CONFIDENCE.least,
    message: {
      en: `With this verb the noun takes the locative: “${locative} ${verb.key}”.`,
      bn: `এই ক্রিয়ার আগে শব্দটিতে সপ্তমী বিভক্তি (এ, য়, তে) বসে: “${locative} ${verb.key}”।`,
    },
  };
}
