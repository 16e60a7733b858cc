import type { Cursor } from './cursor';
import type { Postposition } from './words';

export function isPostpositionWord(word: Cursor): boolean {
  return word.postposition !== undefined;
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
  return word.postposition && !isOtherUse(word) ? word.postposition : undefined;
}
