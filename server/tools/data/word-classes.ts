import { join } from 'node:path';
import { expandMember } from '../../src/knowledge/class-of';
import { dataFiles, type DataLine, readLines } from './data-file';

export interface Member {
  readonly text: string;
  readonly line: DataLine;
}

export interface ClassText {
  readonly heading: DataLine;
  readonly members: Member[];
}

const HEADING = /^\[([a-z][a-z-]*)\]$/;
/** Latin letters, brackets and commas are slips of the keyboard: a word with one would never be found. */
const STRAY_CHARACTER = /[A-Za-z[\],;|]/;

/** Each [name] in these files, with what stands under it. */
export function readClasses(paths: readonly string[]): Map<string, ClassText> {
  const classes = new Map<string, ClassText>();
  for (const path of paths) {
    let members: Member[] | undefined;
    for (const line of readLines(path)) {
      const name = HEADING.exec(line.text)?.[1];
      if (name === undefined) {
        members ??= line.refuse('Words belong under the [name] of a class.');
        members.push(...line.text.split(/\s+/).map(text => ({ text, line })));
      } else if (classes.has(name)) line.refuse(`There is a class named ${name} already.`);
      else classes.set(name, { heading: line, members: (members = []) });
    }
  }
  for (const { heading, members } of classes.values()) if (members.length === 0) heading.refuse('This class is empty.');
  return classes;
}

export const compileWordClasses = (folder: string): Record<string, string> =>
  compileClasses(join(folder, 'word-classes'), STRAY_CHARACTER);

/** From the name of each class in a folder to its words, parted by spaces. */
export function compileClasses(folder: string, stray: RegExp): Record<string, string> {
  const classes = readClasses(dataFiles(folder, '.txt'));
  const wordsOf = ({ text, line }: Member, within: readonly string[]): string[] => {
    if (!text.startsWith('@')) {
      if (stray.test(text)) line.refuse(`“${text}” is no Bangla word. Spaces part the words of a class.`);
      return expandMember(text) ?? line.refuse(`In “${text}”, * may stand only first or last, and + only last.`);
    }
    const name = text.slice(1);
    if (within.includes(name)) line.refuse(`The class ${name} takes in itself.`);
    const { members } = classes.get(name) ?? line.refuse(`There is no class named ${name}.`);
    return members.flatMap(member => wordsOf(member, [...within, name]));
  };
  return Object.fromEntries(
    [...classes].map(([name, { members }]) => [name, members.flatMap(member => wordsOf(member, [name])).join(' ')]),
  );
}
