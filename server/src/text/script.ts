/** Stands in prose for something that is read as one word but never checked: code, a URL, a placeholder. */
export const OPAQUE = '\ufffc';

export const HASANTA = '্';
export const NUKTA = '\u09bc';

/** Characters that change no letter's meaning: joiners, zero-width spaces, direction marks and the soft hyphen. */
export const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/;

export function hasBangla(text: string): boolean {
  return /[\u0985-\u09b9\u09dc-\u09df]/.test(text);
}

export function isConsonant(letter: string | undefined): boolean {
  return letter !== undefined && ((letter >= 'ক' && letter <= 'হ') || letter === NUKTA);
}

export function isVowelSign(letter: string | undefined): boolean {
  return letter !== undefined && letter >= 'া' && letter <= 'ৌ';
}

/** ৰ and ৱ occur in Assamese, which shares the script, and never in Bangla. */
export function isAssamese(word: string): boolean {
  return /[ৰৱ]/.test(word);
}
