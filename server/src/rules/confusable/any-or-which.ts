// কোন and কার ask; কোনো and কারও do not.
import { wordTable } from '../../knowledge/word-tables';
import type { Cursor } from '../../syntax/cursor';
import { hasForm, isFormIn } from '../../syntax/words';

export const isInQuestion = (word: Cursor): boolean => word.later().some(({ key }) => key === '?');

const isNegation = (word: Cursor): boolean =>
  word.isIn('denies') || (word.finite.length > 0 && word.finite.every(({ negative }) => negative));

const takesQuestion = (word: Cursor): boolean =>
  word.isIn('takes-question') || isFormIn(word, 'verb-that-takes-question');

/** The words after this one, as far as the verb that closes its clause, with that verb's negation. */
function restOfClause(word: Cursor): Cursor[] {
  let last = word.next;
  while (!last.isEdge && !last.isPunctuation && !last.surelyFinite && !isNegation(last)) last = last.next;
  if (last.next.isIn('denies')) last = last.next;
  return word.next.upTo(last.next);
}

const isAfterQuestionWord = (word: Cursor): boolean => word.previous.isIn('asks-with-which');
const isResumed = (word: Cursor): boolean => word.later().some(other => other.isIn('picks-up-question'));

/** Whether a question may be reported: কোন পথে যাব জানি না, কোনটি ভালো তা বলো. */
function mayBeReported(word: Cursor): boolean {
  return isResumed(word) || word.later().some(takesQuestion) || word.earlier().some(takesQuestion);
}

function isDenied(word: Cursor): boolean {
  const clause = restOfClause(word);
  const last = clause.at(-1);
  if (!last || !isNegation(last) || clause.some(takesQuestion)) return false;
  return last.isIn('there-is-none') || !(isResumed(word) || last.later().some(takesQuestion));
}

/** The words before this one, back to a mark or a finite verb. */
function startOfClause(word: Cursor): Cursor[] {
  let first = word;
  while (!first.previous.isEdge && !first.previous.isPunctuation && !first.previous.surelyFinite)
    first = first.previous;
  return first.upTo(word);
}

function isSupposed(word: Cursor): boolean {
  const clause = restOfClause(word);
  return (
    [...startOfClause(word), ...clause].some(other => other.isIn('supposes')) ||
    clause.some(other => other.isIn('means-without') || hasForm(other.nonFinite, 'conditional'))
  );
}

/** কোন বইটা picks one out, which "any" never does. */
const picksOne = ({ next }: Cursor): boolean => next.isIn('with-classifier') && !next.isIn('only-looks-definite');

/** Reported questions come in rows: কোন কাজ পারি আর কোন কাজ পারি না. */
const isOneOfARow = (word: Cursor): boolean =>
  [...word.earlier(), ...word.later()].some(other => other.isIn('which') && !restOfClause(other).some(isNegation));

/** অন্য কোন, যে কোন, কোন কিছু, কোন না কোন. After a verb, যে opens a clause. */
function isInSetPhrase({ previous, next }: Cursor): boolean {
  return (
    (previous.isIn('who-or-that') && !previous.previous.canEndClause && !previous.previous.isPunctuation) ||
    next.isIn('after-any') ||
    (next.isIn('not') && next.next.isIn('which-or-any')) ||
    (previous.isIn('not') && previous.previous.isIn('which-or-any'))
  );
}

function meansAny(word: Cursor): boolean {
  if (isInSetPhrase(word)) return true;
  const { previous, next } = word;
  if (picksOne(word) || isAfterQuestionWord(word) || next.isIn('after-which')) return false;
  if (isInQuestion(word))
    return startOfClause(word).some(other => other.isIn('whether') && !other.previous.canEndClause);
  if (previous.isIn('which') || next.isIn('which')) return false;
  if (previous.isIn('supposes')) return true;
  if (isDenied(word) && !isOneOfARow(word)) return true;
  if (isResumed(word)) return false;
  if (previous.isIn('before-any') || next.isIn('one-after-any')) return true;
  if (startOfClause(word).some(other => other.isIn('supposes')) && !word.later().some(takesQuestion)) return true;
  return isSupposed(word) && !mayBeReported(word) && !word.later().some(other => other.isIn('which'));
}

function meansAnyone(word: Cursor): boolean {
  const { previous, next } = word;
  if (isInQuestion(word) || next.isIn('after-which') || next.key === word.key || isResumed(word)) return false;
  return previous.isIn('before-anyone') || (next.isIn('after-anyone') && isDenied(word) && !mayBeReported(word));
}

/** কোনটিই and কোনভাবেই never ask, and কোনটি না is "none" when it stands alone. */
function compoundMeansAny(word: Cursor): boolean {
  if (!word.isIn('which-one')) return true;
  if (isInQuestion(word)) return false;
  if (word.previous.isIn('before-any')) return !mayBeReported(word);
  return word.previous.isEdge && word.next.isIn('denies') && word.next.next.isEnd;
}

/** The indefinite word that this question word plainly stands for. */
export function indefiniteFor(word: Cursor): string | undefined {
  const indefinite = wordTable('indefinites').get(word.key)?.[0];
  if (!indefinite) return undefined;
  const test = word.isIn('whose') ? meansAnyone : word.isIn('which') ? meansAny : compoundMeansAny;
  return test(word) ? indefinite : undefined;
}

/** Whether কোন asks, directly or in a reported question. */
export function asksWhich(word: Cursor): boolean {
  if (isAfterQuestionWord(word)) return true;
  const clause = restOfClause(word);
  if (clause.some(isNegation) || isSupposed(word)) return false;
  const afterClause = clause.at(-1)?.next;
  if (afterClause && (afterClause.isIn('picks-up-question') || takesQuestion(afterClause))) return true;
  return isInQuestion(word) && !clause.some(other => other.isIn('whether') || other.isIn('verb-of-having'));
}

/** Whether কোন could as well be "any", as far as its clause shows. */
export function mayMeanAny(word: Cursor): boolean {
  const { previous, next } = word;
  if (isResumed(word) && !isSupposed(word) && !restOfClause(word).some(isNegation)) return false;
  return !(
    asksWhich(word) ||
    picksOne(word) ||
    next.isIn('after-which') ||
    previous.isIn('which') ||
    next.isIn('which')
  );
}

/** Whether nothing in its sentence asks or reports a question. A verb of its own clause reports none: কোন ভুল জানা যায়নি. */
export function isInStatement(word: Cursor): boolean {
  const clause = restOfClause(word),
    [earlier, later] = [word.earlier(), word.later()];
  const isClosed = later.at(-1)?.isEnd === true || clause.some(isNegation);
  const asksToo = (other: Cursor): boolean => other.isIn('question-word') && !other.isIn('which');
  return (
    isClosed &&
    !isInQuestion(word) &&
    (isSupposed(word) || !isResumed(word)) &&
    !earlier.some(other => takesQuestion(other) || asksToo(other)) &&
    !later.some(other => asksToo(other) || (takesQuestion(other) && !clause.includes(other)))
  );
}

/** Whether কোনো stands where it is plainly "any": denied, or supposed. */
export const isPlainlyAny = (word: Cursor): boolean =>
  !isInQuestion(word) && (isDenied(word) || (isSupposed(word) && !mayBeReported(word)));
