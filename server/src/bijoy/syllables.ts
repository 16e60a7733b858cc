import { HASANTA, isConsonant } from '../text/script';
import type { Fix } from '../text/span';
import { EARLY_SIGN, REPH } from './glyphs';

const LATE_SIGNS = /[া-ৌৗ]*$/;
const CHANDRABINDU = 'ঁ';
const NON_JOINER = '\u200c';
/** These take no room, so a second one is not seen. */
const OVERSTRUCK = /([ুূৃ])\1+/g;
const ONE_SIGN = /^[া-ৌ]?$/;
/** The vowels that take a sign: অ for আ, and অ্যা and এ্যা. */
const VOWEL_WITH_SIGN = /^(?:অ|[অএ]্য)া$/;

/** The pieces of one syllable, which Bijoy has in the order in which they are drawn. */
class Syllable {
  end: number;
  hasReph = false;
  private early = '';
  private letters = '';
  private late = '';
  private isNasal = false;
  private endsInHalfForm = false;

  constructor(readonly start: number) {
    this.end = start;
  }

  /** In Unicode's order. */
  get text(): string {
    // Without its joiner, র before ্য would turn into a reph.
    const letters = this.letters.replace(/^র্য/, 'র\u200d্য');
    return ((this.hasReph ? REPH : '') + letters + this.signs).replace('অা', 'আ') + (this.isNasal ? CHANDRABINDU : '');
  }

  /** No Bangla is written so. */
  get isFaulty(): boolean {
    const { letters, signs } = this;
    if (isConsonant(letters[0]))
      return this.endsInHalfForm || !ONE_SIGN.test(signs) || (signs !== '' && letters.endsWith(HASANTA));
    if (letters === '' || (this.start === 0 && /^[ংঃ]/.test(letters))) return true;
    if (this.hasReph && !'ৎঋ'.includes(letters)) return true;
    return (signs !== '' || letters.includes(HASANTA)) && !VOWEL_WITH_SIGN.test(letters + signs);
  }

  private get signs(): string {
    return (this.early + this.late.replace(OVERSTRUCK, '$1')).normalize('NFC');
  }

  /** Takes the next piece, unless that starts another syllable. */
  take(piece: string): boolean {
    const late = LATE_SIGNS.exec(piece)?.[0] ?? '',
      letters = piece.slice(0, piece.length - late.length);
    if (EARLY_SIGN.test(piece)) {
      if (this.end > this.start) return false;
      this.early = piece;
    } else if (piece === REPH) this.hasReph = true;
    else if (piece === CHANDRABINDU) this.isNasal = true;
    else if (letters === '' || this.join(letters)) this.late += late;
    else return false;
    this.end++;
    return true;
  }

  private join(letters: string): boolean {
    const isOpen = this.letters.endsWith(HASANTA);
    // A form that ends a conjunct may be typed after the vowel sign.
    if (letters.startsWith(HASANTA)) this.letters += letters.slice(Number(isOpen));
    else if (this.letters === '' && this.late === '') this.letters = letters;
    // A sign that is drawn before both letters makes a conjunct of them, even if the hasanta shows.
    else if (isOpen && (this.endsInHalfForm || this.early) && !this.late && isConsonant(letters[0]))
      this.letters += letters;
    else return false;
    this.endsInHalfForm = letters !== HASANTA && letters.endsWith(HASANTA);
    return true;
  }
}

export interface Reading {
  /** For each syllable, the characters of the word that it replaces. */
  readonly syllables: readonly Fix[];
  readonly text: string;
  /** How many of its syllables cannot be Bangla. */
  readonly faults: number;
}

/** Takes what each character of a word draws. */
export function inUnicodeOrder(pieces: readonly string[]): Reading {
  const found = [new Syllable(0)];
  for (const [at, piece] of pieces.entries())
    if (!found[found.length - 1].take(piece)) found[found.push(new Syllable(at)) - 1].take(piece);
  // No word starts with a reph, so this one was typed before its consonant.
  if (found[0].hasReph && isConsonant(found[1]?.text[0])) [found[0].hasReph, found[1].hasReph] = [false, true];
  // A hasanta that shows in Bijoy goes on showing, as in উদ্‌যাপন.
  const syllables = found.map(({ start, end, text }, at) => ({
    start,
    end,
    text: text.endsWith(HASANTA) && isConsonant(found[at + 1]?.text[0]) ? text + NON_JOINER : text,
  }));
  return {
    syllables,
    text: syllables.map(({ text }) => text).join(''),
    faults: found.filter(({ isFaulty }) => isFaulty).length,
  };
}
