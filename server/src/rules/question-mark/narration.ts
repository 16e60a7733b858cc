// A storyteller uses question words for "some" (কোথায় হারিয়ে গেল), to wonder and in set phrases, and rightly ends such
// sentences in a danda.
import { pastNegation } from '../../rule-kit/standard-forms';
import { between, type Cursor } from '../../syntax/cursor';
import { isNegative, isToYou, looksAhead, tellsOfSelf } from '../../syntax/questions/askers';
import type { Question } from '../../syntax/questions/question';
import { knows } from '../../syntax/questions/reported';
import { agrees, NOUN_PERSONS } from '../../syntax/subjects';
import { hasForm, isFormIn, isPronoun, isVerb } from '../../syntax/words';

/** কে শোনে কার কথা, কোথায় না কোথায়, এমন কী, কোথা ও, বাহ, কী বিচিত্র; গর্দভ কোথাকার. Doubled, a question word may still ask for several. */
function isInSetPhrase({ asker, words, you, verb }: Question): boolean {
  const isOther = (word: Cursor): boolean => word !== asker && word.isIn('question-word');
  return (
    ((!you || asker.isIn('question-word-of-amount')) && words.some(isOther)) ||
    asker.previous.isIn('before-idle-question-word') ||
    (asker.next.isIn('and-or-too') && asker.isIn('question-word-or-some')) ||
    (!verb &&
      !asker.next.isEnd &&
      (asker.next.isIn('exclaimed') || asker.previous.isPunctuation) &&
      (asker.isIn('whether') || asker.isIn('what'))) ||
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

/** A hyphen before a space or a pronoun is a dash, and the sentence goes on after the question. */
const goesOn = ({ asker }: Question): boolean =>
  asker.later().some(({ key, end, next }) => key === '-' && (end < next.start || isPronoun(next)));

/** Whether it is no question, or as likely none, wherever it stands. */
export function asksNothing(question: Question): boolean {
  const { asker, verb, you } = question;
  const isOwned = you === 'genitive' && verb?.isIn('verb-of-having') === true;
  const meansAny =
    asker.isIn('which-or-any') &&
    (question.words.some(word => word.isIn('denies')) ||
      isNegative(question) ||
      isOwned ||
      asker.next.isIn('one-after-any') ||
      asker.previous.isIn('before-any'));
  // কোথায় যাবে জানিনা; কারা তারা আপনারা জানেন.
  const isKnownToYou =
    verb !== undefined && knows(verb) && !asker.isIn('whether') && between(asker, verb).some(word => word.isIn('you'));
  const isReported = isKnownToYou || (verb?.later().some(word => word.negated !== undefined) ?? false);
  return meansAny || isReported || isInSetPhrase(question) || hangsOnVerb(question) || goesOn(question);
}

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
  // A row of reported questions goes on after the danda: কীভাবে শুরু হলো। কীভাবে শেষ হলো। So does a topic: কীভাবে পাওয়া যায়।
  if (asker.isIn('question-word-of-manner'))
    return (
      (!previous || (verb !== undefined && hasForm(verb.previous.nonFinite, 'verbalNoun'))) &&
      !isToYou(question) &&
      !looksAhead(question)
    );
  if (asker.isIn('what') || asker.isIn('whether')) return mayNarrateWithWhat(question);

  if (!asker.isIn('question-word-or-some')) return false;

  const mayBeEnding = asker.isIn('who') && previous !== undefined && !isPronoun(previous);
  return !verb || mayBeEnding || tellsOfSelf(question) || (!looksAhead(question) && agrees(verb, NOUN_PERSONS));
}
