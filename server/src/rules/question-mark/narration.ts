// A storyteller uses question words for "some" (কোথায় হারিয়ে গেল), to wonder and in set phrases, and rightly ends such
// sentences in a danda.
import { pastNegation } from '../../rule-kit/standard-forms';
import type { Cursor } from '../../syntax/cursor';
import { isNegative, isToYou, looksAhead, tellsOfSelf } from '../../syntax/questions/askers';
import type { Question } from '../../syntax/questions/question';
import { agrees, NOUN_PERSONS } from '../../syntax/subjects';
import { hasForm, isFormIn, isPronoun, isVerb } from '../../syntax/words';

/** কে শোনে কার কথা, কোথায় না কোথায়, এমন কী, গর্দভ কোথাকার. Doubled, a question word may still ask for several. */
function isInSetPhrase({ asker, words, you }: Question): boolean {
  const isOther = (word: Cursor): boolean => word !== asker && word.isIn('question-word');
  return (
    (!you && words.some(isOther)) ||
    asker.previous.isIn('before-idle-question-word') ||
    (asker.isIn('question-word-that-scolds') && asker.next.isEnd) ||
    (asker.isIn('why') && asker.next.isIn('not') && asker.previous.isEdge)
  );
}

/** A verb before the question word has it in a clause of its own (লেখা আছে তুমি কেমন), unless the two end the sentence. */
function hangsOnVerb({ asker, words }: Question): boolean {
  const takesClause = (word: Cursor): boolean =>
    word.surelyFinite || (isFormIn(word, 'verb-that-takes-question') && !hasForm(word.nonFinite, 'conjunctive'));
  const last = asker.previous.isIn('not') || asker.previous.isIn('not-yet') ? asker.previous.previous : asker.previous;
  return words.some(word => word.precedes(asker.next.isEnd ? last : asker) && takesClause(word));
}

/** A hyphen with a space after it is a dash, and the sentence goes on after the question. */
const goesOn = ({ asker }: Question): boolean =>
  asker.later().some(({ key, end, next }) => key === '-' && end < next.start);

/** Whether it is no question, or as likely none, wherever it stands. */
export function asksNothing(question: Question): boolean {
  const { asker, verb, you } = question;
  const isOwned = you === 'genitive' && verb?.isIn('verb-of-having') === true;
  const meansAny = asker.isIn('which-or-any') && (isNegative(question) || isOwned || asker.next.isIn('one-after-any'));
  // কোথায় যাবে জানিনা
  const isReported = verb !== undefined && verb.later().some(word => word.negated !== undefined);
  return meansAny || isReported || isInSetPhrase(question) || hangsOnVerb(question) || goesOn(question);
}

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

/** Whether it reads as well as a line of a story. Nobody tells a story to "you" about "you", or about what is to come. */
export function mayNarrate(question: Question): boolean {
  const { asker, previous, verb } = question;
  if (asker.quoted || asker.isIn('why') || question.you === 'nominative') return false;
  // A row of reported questions goes on after the danda: কীভাবে শুরু হলো। কীভাবে শেষ হলো।
  if (asker.isIn('question-word-of-manner')) return !previous && !isToYou(question) && !looksAhead(question);
  if (asker.isIn('what') || asker.isIn('whether')) return mayNarrateWithWhat(question);
  if (asker.isIn('question-word-of-amount')) return !asker.next.isEnd && !isToYou(question);
  if (!asker.isIn('question-word-or-some')) return false;
  const mayBeEnding = asker.isIn('who') && previous !== undefined && !isPronoun(previous);
  return !verb || mayBeEnding || tellsOfSelf(question) || (!looksAhead(question) && agrees(verb, NOUN_PERSONS));
}
