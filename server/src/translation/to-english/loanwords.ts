import { append } from '../../text/append';
import { isConsonant } from '../../text/script';
import { readLines } from '../notation';

/** With fewer, a Bangla word too often sounds like an English one by chance: নুন is no "noon". */
const LEAST_CONSONANTS = 3;
/** The vowel that a consonant carries unwritten, or that English writes and does not say. */
const UNWRITTEN = '(?:[aeiou]u?|aw)?';

/** Finds the English word that a Bangla spelling borrows: কন্ট্রোল is "control". */
export class Loanwords {
  private readonly spellings = new Map<string, string>();
  private readonly letters: RegExp;
  private readonly byInitial = new Map<string, string[]>();

  /** A line of `sounds` has Bangla letters, a tab, and their English spellings. Of `words` that sound alike the first is taken. */
  constructor(sounds: string, words: readonly string[]) {
    readLines(sounds, line => {
      const [bangla, english] = line.split('\t');
      for (const letters of bangla.split(' '))
        this.spellings.set(letters, `(?:${english.replaceAll('∅', '').replaceAll(' ', '|')})`);
    });
    this.letters = new RegExp(`${[...this.spellings.keys()].sort((a, b) => b.length - a.length).join('|')}|.`, 'g');
    for (const word of words) append(this.byInitial, word[0], word);
  }

  find(word: string): string | undefined {
    const pieces = word.replace(/[\u200c\u200d]/g, '').match(this.letters) ?? [];
    if (
      pieces.filter(piece => isConsonant(piece[0])).length < LEAST_CONSONANTS ||
      pieces.some(piece => !this.spellings.has(piece))
    )
      return undefined;
    const isBare = (at: number): boolean =>
      isConsonant(pieces[at].at(-1)) && (at + 1 === pieces.length || isConsonant(pieces[at + 1][0]));
    const source = pieces.map(
      (piece, at) =>
        `${this.spellings.get(piece)}${!isBare(at) ? '' : at + 1 < pieces.length ? UNWRITTEN : '(?:u?e)?'}`,
    );
    const pattern = new RegExp(`^${source.join('')}$`);
    const initials = new Set(this.spellings.get(pieces[0] ?? '')?.match(/(?<=[:|])[a-z]/g));
    return [...initials]
      .flatMap(initial => this.byInitial.get(initial)?.find(other => pattern.test(other)) ?? [])
      .at(0);
  }
}
