import { wordClass } from '../knowledge/word-classes';
import { rememberLast } from '../text/memo';
import type { Token } from '../text/sentences';
import { type Cursor, wordsOf } from './cursor';
import { type Subject, subjectOf } from './subjects';
import { hasForm, isVerb } from './words';

/** A finite verb that closes a clause, and the words before it that can only belong to that verb. */
export interface Clause {
  readonly start: Cursor;
  readonly verb: Cursor;
  /** What follows the verb and the particles that trail it. */
  readonly after: Cursor;
  /** No other clause follows in the sentence. */
  readonly last: boolean;
  /** Only a personal pronoun is told for sure. */
  readonly subject?: Subject;
}

function afterTail(verb: Cursor): Cursor {
  let word = verb.next;
  while (word.isIn('clause-tail')) word = word.next;
  return word;
}

function closesClause(verb: Cursor): boolean {
  // আসবে কি না hangs on another verb.
  if (verb.next.isIn('whether') && verb.next.next.isIn('clause-tail')) return false;
  const after = afterTail(verb);
  if (after.isEnd) return !hasForm(verb.nonFinite, 'infinitive');
  if (!verb.surelyFinite || verb.nonFinite.length > 0) return false;
  return (after.isPunctuation && after.key !== '(') || after.isIn('clause-link');
}

const isCommand = (word: Cursor): boolean =>
  word.bareStem && word.nonFinite.length === 0 && word.previous.isIn('familiar-you') && !isVerb(word.next);

const isVerblessPredicate = (word: Cursor): boolean =>
  word.isIn('verbless-predicate') && !isVerb(word.next) && !word.next.isIn('in-mind');

/** Whether the words before this one may belong to it, and not to the verb that closes the clause. */
function claimsSubject(word: Cursor): boolean {
  const { previous, next, nonFinite } = word;
  if (isCommand(word)) return true;
  if (!isVerb(word)) return word.negated !== undefined || word.isIn('clause-divider') || isVerblessPredicate(word);
  if (word.surelyFinite || hasForm(nonFinite, 'conditional')) return true;
  if (hasForm(nonFinite, 'locativeNoun'))
    return wordClass('verb-that-gives-reason').has(nonFinite[0].lemma) || previous.isIn('not');
  if (hasForm(nonFinite, 'verbalNoun')) return next.isIn('after-verbal-noun');
  if (hasForm(nonFinite, 'genitiveNoun')) return next.isIn('after-genitive-verbal-noun');
  if (hasForm(nonFinite, 'infinitive')) return !isVerb(next) && !isVerb(next.next);
  // করে is "does" or "having done"; with না after it, it is the first.
  return word.finite.length > 0 && (next.isIn('not') || (word.isIn('having-said') && !isVerb(next)));
}

const sharesPhrase = (word: Cursor, other: Cursor): boolean =>
  !other.isEdge && !other.isPunctuation && other.quoted === word.quoted;

/** The clause that this verb, or a predicate without one, closes. */
export function clauseOf(verb: Cursor): Clause {
  let start = verb;
  while (sharesPhrase(verb, start.previous) && !claimsSubject(start.previous)) start = start.previous;
  const after = afterTail(verb);
  return { start, verb, after, last: after.isEnd, subject: subjectOf(start, verb) };
}

/** The clauses that can be told for sure, in order. Embedded and verbless ones are left out. */
export const clausesOf = rememberLast((tokens: readonly Token[]): readonly Clause[] =>
  wordsOf(tokens)
    .filter(word => word.finite.length > 0 && closesClause(word))
    .map(clauseOf),
);

/** The stretch between two punctuation marks that holds this word. */
export function phraseAround(word: Cursor): Cursor[] {
  let [first, end] = [word, word.next];
  while (sharesPhrase(word, first.previous)) first = first.previous;
  while (sharesPhrase(word, end)) end = end.next;
  return first.upTo(end);
}
