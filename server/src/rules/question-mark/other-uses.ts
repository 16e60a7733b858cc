// Where a question word is as likely to do something else as to ask, in any text.
import { between, type Cursor } from '../../syntax/cursor';
import { isNegative } from '../../syntax/questions/askers';
import type { Question } from '../../syntax/questions/question';
import { knows } from '../../syntax/questions/reported';
import { hasForm, isFormIn, isPronoun } from '../../syntax/words';

type Test = (question: Question) => boolean;

/** কে শোনে কার কথা, কোথায় না কোথায়, কত কত. Several words may still ask "you" for several things. */
const isOneOfSeveral: Test = ({ asker, words, you }) =>
  (!you || asker.isIn('question-word-of-amount')) && words.some(word => word !== asker && word.isIn('question-word'));

/** এমন কী, বোকা কোথাকার, and কোথাও and কেননা written apart. */
const isInSetPhrase: Test = ({ asker }) =>
  asker.previous.isIn('before-idle-question-word') ||
  (asker.isIn('question-word-that-scolds') && asker.next.isEnd) ||
  (asker.isIn('question-word-or-some') && asker.next.isIn('and-or-too')) ||
  (asker.isIn('why') && asker.next.isIn('not') && asker.previous.isEdge);

/** বাহ, কী বিচিত্র মানুষ. */
const exclaims: Test = ({ asker, verb }) =>
  !verb &&
  !asker.next.isEnd &&
  (asker.isIn('whether') || asker.isIn('what')) &&
  (asker.next.isIn('exclaimed') || asker.previous.isPunctuation);

/** কোন is written for কোনো: আপনার কোন মতলব আছে, কোন একদিন. */
const meansAny: Test = question => {
  const { asker, words, verb, you } = question;
  if (!asker.isIn('which-or-any')) return false;
  const isDenied = isNegative(question) || words.some(word => word.isIn('denies'));
  const isOwned = you === 'genitive' && verb?.isIn('verb-of-having') === true;
  return isDenied || isOwned || asker.next.isIn('one-after-any') || asker.previous.isIn('before-any');
};

/** কোথায় যাবে জানিনা; কারা তারা আপনারা জানেন. */
const hangsOnLaterVerb: Test = ({ asker, verb }) =>
  verb !== undefined &&
  (verb.later().some(word => word.negated !== undefined) ||
    (knows(verb) && !asker.isIn('whether') && between(asker, verb).some(word => word.isIn('you'))));

/** লেখা আছে তুমি কেমন. A question word may also follow its own verb, if the two end the sentence: এলে না কেন. */
const hangsOnEarlierVerb: Test = ({ asker, words }) => {
  const { previous, next } = asker;
  const takesClause = (word: Cursor): boolean =>
    word.surelyFinite || (isFormIn(word, 'verb-that-takes-question') && !hasForm(word.nonFinite, 'conjunctive'));
  const ownVerb = previous.isIn('not') || previous.isIn('not-yet') ? previous.previous : previous;
  return words.some(word => word.precedes(next.isEnd ? ownVerb : asker) && takesClause(word));
};

/** A hyphen before a space or a pronoun is a dash, and the sentence goes on after the question. */
const goesOn: Test = ({ asker }) =>
  asker.later().some(({ key, end, next }) => key === '-' && (end < next.start || isPronoun(next)));

const OTHER_USES = [isOneOfSeveral, isInSetPhrase, exclaims, meansAny, hangsOnLaterVerb, hangsOnEarlierVerb, goesOn];

export const hasOtherUse: Test = question => OTHER_USES.some(holds => holds(question));
