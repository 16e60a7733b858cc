// A storyteller uses question words for "some" (কোথায় হারিয়ে গেল) and to wonder, and rightly ends such sentences in a danda.
import { pastNegation } from '../../rule-kit/standard-forms';
import { between, type Cursor } from '../../syntax/cursor';
import { isToYou, looksAhead, tellsOfSelf } from '../../syntax/questions/askers';
import type { Question } from '../../syntax/questions/question';

import { agrees, NOUN_PERSONS } from '../../syntax/subjects';
import { hasForm, isPronoun, isVerb } from '../../syntax/words';

/** In words. With no verb, a longer sentence is mostly a heading or a list. */
const LONGEST_VERBLESS = 5;

const ANY_PAST = ['past', 'pastContinuous', 'pastPerfect', 'habitualPast'] as const;

/** কী is also "something" and "how": কী ভাবল, কী সব যন্ত্র, কী অপার শান্তি. */
function mayNarrateWithWhat(question: Question): boolean {
  const { asker, previous, verb } = question;
  if (asker.next.isEnd || asker.next.isIn('asked-with-what') || isToYou(question) || looksAhead(question)) return false;
  if (!verb) return true;
  const asksWhether = asker.isIn('whether') && previous?.kind === 'word';
  const closesSentence = pastNegation(verb.next).isEnd;
  return !closesSentence || !(asksWhether || isVerb(asker.next)) || ANY_PAST.some(form => hasForm(verb.finite, form));
}

/** A question word that asks stands right before its verb, but for one word of its own phrase. কি leans on the subject instead. */
function isOutOfFocus({ asker, previous, verb }: Question): boolean {
  if (!verb) return asker.isIn('question-word-of-manner') && !asker.next.isEnd;
  if (asker.isIn('whether') && previous && (isPronoun(previous) || previous.isIn('looks-picked-out'))) return false;
  const ofVerbGroup = (word: Cursor): boolean =>
    word.next === verb && (hasForm(word.nonFinite, 'infinitive') || hasForm(word.nonFinite, 'verbalNoun'));
  return between(asker, verb).filter(word => !ofVerbGroup(word)).length > 1;
}

/** What follows the verb may be what the question hangs on: কী করবে এটা বোধগম্য না. A pronoun or a particle is only put off. */
const mayHideClause = ({ asker, verb, words }: Question): boolean =>
  verb
    ? verb.later().some(word => word.kind === 'word' && word !== asker && !isPronoun(word) && !word.isIn('clause-tail'))
    : words.length > LONGEST_VERBLESS && !asker.next.isEnd;

/** কীভাবে opens each of a row of reported questions (কীভাবে শুরু হলো। কীভাবে শেষ হলো।), and heads a how-to: চাকরি কীভাবে পাওয়া যায়। */
function namesTopic(question: Question): boolean {
  const { previous, verb } = question;
  const isPassive = verb !== undefined && hasForm(verb.previous.nonFinite, 'verbalNoun');
  return (!previous || isPassive) && !isToYou(question) && !looksAhead(question);
}

/** Whether it reads as well as a line of a story. Nobody tells a story to "you" about "you", or about what is to come. */
export function mayNarrate(question: Question): boolean {
  const { asker, previous, verb } = question;
  // কত exclaims even to "you", unless it has a measure.
  if (asker.isIn('question-word-of-amount'))
    return !asker.next.isEnd && !(isToYou(question) && (asker.next.isIn('asked-amount') || asker.next === verb));
  if (question.you === 'nominative') return false;
  if (mayHideClause(question)) return true;
  if (asker.isIn('why')) return false;
  if (isOutOfFocus(question)) return true;
  if (asker.quoted) return false;
  if (asker.isIn('question-word-of-manner')) return namesTopic(question);
  if (asker.isIn('what') || asker.isIn('whether')) return mayNarrateWithWhat(question);
  if (!asker.isIn('question-word-or-some')) return false;
  const mayBeEnding = asker.isIn('who') && previous !== undefined && !isPronoun(previous);
  return !verb || mayBeEnding || tellsOfSelf(question) || (!looksAhead(question) && agrees(verb, NOUN_PERSONS));
}
