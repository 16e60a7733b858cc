import { classOf } from '../knowledge/class-of';
import compiled from '../knowledge/compiled/comparison.json';
import { memoise } from '../text/memo';
import { normaliseWord } from '../text/normalise';
import type { Span } from '../text/span';

export interface Word extends Span {
  /** Normalised, and in lower case. */
  readonly key: string;
}

function setsOf<Name extends string>(lists: Record<Name, string>): Record<Name, ReadonlySet<string>> {
  const sets = Object.entries<string>(lists).map(([name, members]) => [name, classOf(members.split(' '))]);
  return Object.fromEntries(sets);
}

/** The classes in server/data/comparison. */
export const CLASSES = setsOf(compiled.classes);

/** By a number's digits. */
export const NUMBER_WORDS: Partial<Record<string, ReadonlySet<string>>> = setsOf(compiled.numbers);

interface Sense {
  readonly english: ReadonlySet<string>;
  readonly bangla: ReadonlySet<string>;
}

/** Each pair both ways round. */
export const OPPOSITES = compiled.opposites.flatMap((row): (Sense & { readonly opposite: Sense })[] => {
  const [one, other] = [0, 2].map(at => setsOf({ english: row[at], bangla: row[at + 1] }));
  return [
    { ...one, opposite: other },
    { ...other, opposite: one },
  ];
});

/** The mark of an access key does not part a word: Ne_ver. */
const WORD = /[A-Za-z]+(?:['’_&~][A-Za-z]+)*|[\u0981-\u09e3][\u0981-\u09e3\u200c\u200d]*|৳/g;
/** A final visarga is mostly typed for a colon. */
const banglaKey = memoise(written => normaliseWord(written).replace(/ঃ$/, ''));

/** The words of both languages, without their numbers and marks. */
export function wordsIn(text: string): Word[] {
  const words: Word[] = [];
  for (let match; (match = WORD.exec(text));) {
    const [written] = match;
    const key = written[0] > 'z' ? banglaKey(written) : written.toLowerCase().replace('’', "'").replace(/[_&~]/, '');
    words.push({ start: match.index, end: WORD.lastIndex, key });
  }
  return words;
}

const QUOTATION = /["“‘][^"“”‘’]*["”’]|(?<!\S)'[^']*'/g;

export function outsideQuotations({ plain, words }: { plain: string; words: readonly Word[] }): Word[] {
  const said = plain.replace(QUOTATION, quotation => ' '.repeat(quotation.length));
  return words.filter(({ start }) => said[start] !== ' ');
}

export const holdsAny = (words: readonly Word[], members: ReadonlySet<string> | undefined): boolean =>
  members !== undefined && words.some(({ key }) => members.has(key));

export const withLatinDigits = (text: string): string =>
  text.replace(/[০-৯]/g, digit => String(digit.charCodeAt(0) - '০'.charCodeAt(0)));

export const withBanglaDigits = (text: string): string =>
  text.replace(/\d/g, digit => String.fromCharCode('০'.charCodeAt(0) + Number(digit)));
