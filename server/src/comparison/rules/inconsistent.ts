import { append } from '../../text/append';
import { hasBangla } from '../../text/script';
import { quoted } from '../messages';
import { type Pair, type Problem, wholeOf } from '../pair';
import { withLatinDigits, wordsIn } from '../words';

/** One way in which a string is translated. */
export interface Wording {
  readonly text: string;
  /** The file that has it, as a message names it. */
  readonly file?: string;
}

/** By `subjectOf`. */
export type Wordings = ReadonlyMap<string, readonly Wording[]>;

/** How the project's other files translate a subject. The same function for as long as its answers are the same. */
export type Elsewhere = (subject: string) => readonly Wording[];

/** A shorter string is a label, which may mean different things in different places: Open, Clear all. */
const MIN_WORDS = 3;

const countWords = (text: string): number => text.split(/\s/).filter(run => /[A-Za-z]{2}/.test(run)).length;

/** What translations must share to be expected alike. Undefined for a pair that may well differ from its like. */
export function subjectOf({ source, context, plural, block, value }: Pair): string | undefined {
  if (block || plural || countWords(source) < MIN_WORDS || !hasBangla(value.text)) return undefined;
  return context === undefined ? source : `${context}\u0004${source}`;
}

export function wordingsOf(pairs: readonly Pair[], file?: string, into = new Map<string, Wording[]>()): Wordings {
  for (const pair of pairs) {
    const subject = subjectOf(pair);
    if (subject !== undefined) append(into, subject, { text: pair.value.text, file });
  }
  return into;
}

/** Marks, spaces and the kind of digits make no other translation. */
const gistOf = (text: string): string =>
  wordsIn(text)
    .map(({ key }) => key)
    .join('') + (withLatinDigits(text).match(/\d/g)?.join('') ?? '');

/** `all` has the text's own wording too. One that is commoner than any other stands. */
export function checkConsistency(text: string, all: readonly Wording[]): Problem[] {
  if (all.every(wording => wording.text === text)) return [];
  const alike = new Map<string, Wording[]>();
  for (const wording of all) append(alike, gistOf(wording.text), wording);
  const own = alike.get(gistOf(text)) ?? [];
  const rivals = [...alike.values()].filter(group => group !== own && group.length >= own.length);
  if (rivals.length === 0) return [];
  const others = rivals.sort((a, b) => b.length - a.length).map(([first]) => first);
  const [{ text: other, file }] = others;
  const message = {
    en: `The same source is translated as ${quoted(other)} ${file ? `in ${file}` : 'elsewhere in this file'}.`,
    bn: `${file ? `${file} ফাইলে` : 'এই ফাইলের অন্য জায়গায়'} একই মূল লেখার অনুবাদ ${quoted(other)}।`,
  };
  const whole = wholeOf(text);
  const fixes = others.map(wording => ({ ...whole, text: wording.text }));
  return [{ rule: 'inconsistent-translation', check: 'inconsistent', ...whole, message, fixes }];
}
