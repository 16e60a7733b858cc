// What the lexicon and the rules write alike: see docs/translation.md.
import { ENDINGS, type Features, type Sense } from './phrase';

export function oneOf<Name extends string>(names: readonly Name[], name: string): Name {
  if (!names.includes(name as Name)) throw new Error(`"${name}" is none of ${names.join(', ')}`);
  return name as Name;
}

/** Reads `@gen ভালো লাগা`, `<level> কমা` or `~gen+জন্য অপেক্ষা করা`. `∅` says nothing. */
export function parseSense(text: string): Sense {
  const sense: { -readonly [Key in keyof Sense]: Sense[Key] } & { words: string[] } = { words: [] };
  for (const item of text.trim().split(/\s+/)) {
    const [, sign, ending, postposition] = /^([@~])([a-z]+)(?:\+(.+))?$/.exec(item) ?? [];
    if (sign === '@') sense.subject = oneOf(ENDINGS, ending);
    else if (sign === '~')
      Object.assign(sense, { object: oneOf(ENDINGS, ending), postposition: postposition?.replaceAll('+', ' ') });
    else if (/^<\w+>$/.test(item)) sense.doer = item.slice(1, -1);
    else if (item !== '∅') sense.words.push(item);
  }
  return sense;
}

/** Reads `name=value` items; a bare name has the value "yes", and `name=` unsets it. */
export function parseFeatures(items: readonly string[]): Features {
  return Object.fromEntries(
    items.map(item => (item.includes('=') ? item.split('=').map(text => text || undefined) : [item, 'yes'])),
  );
}

/** Calls `read` on each line of a data file that is neither blank nor a comment, and says where a mistake is. */
export function readLines(text: string, read: (line: string) => void): void {
  text
    .normalize('NFC')
    .split('\n')
    .forEach((line, at) => {
      try {
        if (line.trim() !== '' && !line.startsWith('#')) read(line.trim());
      } catch (error) {
        throw new Error(`line ${at + 1}: ${(error as Error).message}`, { cause: error });
      }
    });
}
