import type { Cursor } from './cursor';

/** A `bound` postposition always follows a genitive. A `free` one may also stand alone, as an adverb: আমি সঙ্গে যাব. */
export type Postposition = 'bound' | 'free';

export function isPostpositionWord(word: Cursor): boolean {
  return word.isIn('bound-postposition') || word.isIn('free-postposition');
}

const OPPOSITE = 'অ';

/** Doubled (সঙ্গে সঙ্গে, কারণে অকারণে), in a compound, or in another of its senses. */
function isOtherUse(word: Cursor): boolean {
  const { key, previous, next } = word;
  return (
    next.key.startsWith(key) ||
    next.key === OPPOSITE + key ||
    next.key === '-' ||
    (word.isIn('towards-or-each') && next.isIn('unit-after-each')) ||
    next.isIn('below') ||
    (word.isIn('near-as-adjective') && next.isIn('after-adjective-not-postposition')) ||
    (word.isIn('among-or-sometimes') && next.isIn('after-sometimes')) ||
    (word.isIn('postposition-before-from') && !next.isIn('from')) ||
    (word.isIn('after-or-later') && previous.isIn('duration')) ||
    (word.isIn('near-or-close') && next.next.isIn('seen-from-close'))
  );
}

/** How the word governs the genitive here, if it does. */
export function asPostposition(word: Cursor): Postposition | undefined {
  if (!isPostpositionWord(word) || isOtherUse(word)) return undefined;
  return word.isIn('bound-postposition') ? 'bound' : 'free';
}
