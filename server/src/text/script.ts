/** Stands in prose for something that is read as one word but never checked: code, a URL, a placeholder. */
export const OPAQUE = '\ufffc';

export const HASANTA = '্';
export const NUKTA = '\u09bc';

/** The letters and signs of normalised words. */
export const LETTERS = [...'ঁংঃঅআইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহ\u09bcািীুূৃেৈোৌ্ৎ'];

/** Characters that change no letter's meaning: joiners, zero-width spaces, direction marks and the soft hyphen. */
export const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/;

export function hasBangla(text: string): boolean {
  return /[\u0985-\u09b9\u09dc-\u09df]/.test(text);
}

/** Whether a token's key is a Bangla word, not a number, mark, abbreviation or foreign word. */
export function isBanglaWord(key: string): boolean {
  return /^[\u0985-\u09b9][\u0980-\u09e3\u200d]*$/.test(key);
}

export function isConsonant(letter: string | undefined): boolean {
  return letter !== undefined && ((letter >= 'ক' && letter <= 'হ') || letter === NUKTA);
}

export function isVowelSign(letter: string | undefined): boolean {
  return letter !== undefined && letter >= 'া' && letter <= 'ৌ';
}

const CLINGING = /[\p{M}\u200c\u200d]*/uy;

/** Past any marks and joiners that cling to the character before an offset. */
export function clusterEnd(text: string, offset: number): number {
  CLINGING.lastIndex = offset;
  CLINGING.test(text);
  return CLINGING.lastIndex;
}

/** Assamese shares the script. It writes ৰ and ৱ, and never Bangla's র. */
export function isOtherLanguage(paragraph: string): boolean {
  if (!hasBangla(paragraph)) return true;
  const assamese = paragraph.match(/[ৰৱ]/g)?.length ?? 0;
  return assamese > 0 && assamese >= (paragraph.match(/(?<!্)র(?!্)/g)?.length ?? 0);
}
