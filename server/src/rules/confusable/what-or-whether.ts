// কী is "what"; কি asks for a yes or no. The frames that need no sight of quotation marks are in confusable.rules.
import type { Cursor } from '../../syntax/cursor';

/** The particle leans on the word before it, so it opens no sentence or quotation, unless in the pair কি … কি, "whether … or". */
export function opensAsWhat(word: Cursor): boolean {
  const { previous, next } = word;
  return (
    (previous.isEdge || (word.quoted && !previous.quoted)) &&
    next.kind === 'word' &&
    next.quoted === word.quoted &&
    !next.isIn('after-ki-that-is-not-what') &&
    !word.later().some(({ key }) => key === word.key)
  );
}

export function asksWhether({ previous, next }: Cursor): boolean {
  return (
    next.isIn('after-whether') || (previous.finite.length > 0 && next.key === '?' && !previous.isIn('asked-about'))
  );
}

/** Whether কি could as well be "what", as far as the words next to it show. */
export function mayMeanWhat(word: Cursor): boolean {
  const { previous, next } = word;
  const isJoined =
    (previous.key === '-' && previous.end === word.start && !previous.previous.isEdge) || next.key === '-';
  const isIdiom = previous.isIn('before-idle-ki') && (next.isEnd || next.isPunctuation);
  return !(asksWhether(word) || isJoined || isIdiom || previous.isIn('not') || next.isIn('after-ki-that-is-not-what'));
}
