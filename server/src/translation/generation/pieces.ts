import type { Case } from '../../morphology/features';
import { inflectNoun, type Marker } from '../../morphology/nouns';
import { analysePronoun, inflectPronoun } from '../../morphology/pronouns';

/** At the edge of a piece: no space on that side. */
export const GLUE = '\0';

const endsInBangla = (word: string): boolean => /[\u0980-\u09e3]$/.test(word);
/** Counting words whose classifier changes them. */
const FUSED = new Map([
  ['দুইটা', 'দুটো'],
  ['দুইটার', 'দুটোর'],
  ['দুইটি', 'দুটি'],
  ['দুইজন', 'দুজন'],
  ['দুইবার', 'দুবার'],
]);
const FOREIGN_CASES: Readonly<Record<Case, string>> = {
  nominative: '',
  objective: 'কে',
  genitive: 'এর',
  locative: 'এ',
};
/** Words whose genitive or locative the noun paradigm does not give. */
const IRREGULAR: Readonly<Partial<Record<Case, ReadonlyMap<string, string>>>> = {
  genitive: new Map([
    ...['আজ', 'কাল', 'গতকাল', 'আগামীকাল'].map(day => [day, `${day}কের`] as const),
    ...['এখানে', 'ওখানে', 'সেখানে'].map(place => [place, `${place.slice(0, -1)}কার`] as const),
    ['এখন', 'এখনকার'],
    ['কী', 'কিসের'],
    ['নিজে', 'নিজের'],
  ]),
  locative: new Map([
    ['কী', 'কিসে'],
    ...['আজ', 'কাল', 'গতকাল', 'আগামীকাল', 'এখন', 'এখানে', 'ওখানে', 'সেখানে', 'কোথায়'].map(
      word => [word, word] as const,
    ),
  ]),
};

/** An ending follows a foreign word after a hyphen, and a number directly: Git-এর, 5টি, %dটি. */
function attach(word: string, ending: string): string {
  if (ending === '') return word;
  const isJoined = /^[%${^]/.test(word) ? /^(?:ট|জন)/.test(ending) : /\p{Nd}$/u.test(word) && !ending.startsWith('এ');
  const joined = isJoined || endsInBangla(word) ? word + ending : `${word}-${ending}`;
  return FUSED.get(joined) ?? joined;
}

/** `asks` tells the pronoun কী from the borrowed noun, which inflects as a foreign word does. */
export function inflectWord(word: string, wordCase: Case, marker?: Marker, asks = true): string {
  if (wordCase === 'nominative' && !marker) return word;
  if (word === 'কী' && !asks && !marker) return `${word}-${FOREIGN_CASES[wordCase]}`;
  if (!endsInBangla(word))
    return attach(word, marker ? inflectNoun('ক', { marker, case: wordCase }).slice(1) : FOREIGN_CASES[wordCase]);
  const irregular = IRREGULAR[wordCase]?.get(word);
  if (irregular) return irregular;
  // "Mine" is a genitive already, and takes a further case on a classifier: আমারটার.
  if (analysePronoun(word).some(reading => reading.case === 'genitive'))
    return inflectNoun(word, { marker: 'টা', case: wordCase });
  if (analysePronoun(word).some(({ lemma }) => lemma === word))
    return inflectPronoun(word, wordCase) ?? `${inflectPronoun(word, 'genitive') ?? word} মধ্যে`;
  return inflectNoun(word, { marker, case: wordCase });
}

/** Adds a piece to the words so far. One like "-টি" is an ending of the word before it. */
export function push(pieces: string[], piece: string): void {
  if (!/^-[\u0980-\u09ff]/.test(piece)) pieces.push(piece);
  else if (pieces.length > 0) pieces.push(attach(pieces.pop() ?? '', piece.slice(1)));
}

export function joinPieces(pieces: readonly string[]): string {
  return pieces.join(' ').replace(/ ?\0+ ?\0*| (?=[,;:](?: |$))/g, '');
}
