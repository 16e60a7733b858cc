// A reph and a chandrabindu are drawn above the line and typed out of turn, so they often land on a neighbouring letter.
import type { Entries, Entry } from './entry';
import type { Misspelling } from './listed';
import { MAX_SEARCHED_LENGTH } from './word-filter';

/** With the places where each may stand: a reph before a cluster, and a chandrabindu after a syllable. */
const SIGNS = [
  { reason: 'moved-reph', sign: 'র্', typed: /র্(?=[ক-হ])/, place: /(?<=[^্])(?=[ক-হ])/g },
  { reason: 'moved-nasal', sign: 'ঁ', typed: /ঁ/, place: /(?<=[অ-হ\u09bcা-ৌ])(?![\u09bcা-্])/g },
] as const;

/** In code units: about one syllable. */
const FARTHEST = 4;
/** As log counts: how common the word meant is at least, and how much commoner than the written one. */
const LEAST_STANDING = 2,
  DOMINANCE = 2.5;
/** So long a word is no other by chance, even if the corpus lacks this form of it. */
const LONG_WORD = 7;

function isMeant(right: Entry, word: Entry): boolean {
  if (right.standing >= Math.max(LEAST_STANDING, word.standing + DOMINANCE)) return true;
  return word.entry < 0 && word.key.length >= LONG_WORD && right.isInDictionary;
}

/** For a word that no dictionary holds: রির্পোট, হেটেঁ. */
export function fromMovedSign(word: Entry, words: Entries): Misspelling | undefined {
  if (word.key.length > MAX_SEARCHED_LENGTH) return undefined;
  for (const { reason, sign, typed, place } of SIGNS) {
    const at = word.key.search(typed);
    if (at < 0) continue;
    const bare = word.key.replace(typed, '');
    const [right] = [...bare.matchAll(place)]
      .filter(({ index }) => index !== at && Math.abs(index - at) <= FARTHEST)
      .map(({ index }) => words.get(bare.slice(0, index) + sign + bare.slice(index)))
      .filter(moved => isMeant(moved, word))
      .sort((a, b) => b.standing - a.standing);
    if (right) return { rights: [right.key], isExact: false, isOld: false, reason };
  }
  return undefined;
}
