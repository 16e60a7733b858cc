import { readFileSync } from 'node:fs';
import { evenSample } from '../../server/src/training/folds';
import type { Files } from '../support/project';

export type Pair = readonly [english: string, bangla: string];

/** One string in so many is left in English, as in a catalogue that is being worked on. */
const UNTRANSLATED = 50;

/** English with its translation, from which the inputs that have a source are made. */
export class Pairs {
  private constructor(private readonly all: readonly Pair[]) {}

  static read(path: string): Pairs {
    const rows = readFileSync(path, 'utf8')
      .split(/\r?\n/)
      .map(line => line.split('\t'));
    return new Pairs(rows.filter(row => row.length > 1).map(([english, bangla]) => [english, bangla]));
  }

  /** Evenly spread, so that few are no shorter than many. */
  some(count: number): Pair[] {
    return evenSample(this.all, count);
  }

  /** `bn/0.json`, its source `en/0.json`, and so on, in a project. */
  catalogues(strings: number, files = 1): Files {
    const pairs = this.some(strings).map(([english, bangla], index): Pair => [
      english,
      index % UNTRANSLATED === 0 ? english : bangla,
    ]);
    const written = Array.from({ length: files }, (_, file) => {
      const own = pairs.filter((_, index) => Math.floor((index * files) / pairs.length) === file);
      return ['en', 'bn'].map((language, side) => [
        `${language}/${file}.json`,
        JSON.stringify(Object.fromEntries(own.map((pair, index) => [`key${index}`, pair[side]])), undefined, 2),
      ]);
    });
    return { '.bangla-lint.json': '{}', ...Object.fromEntries(written.flat()) };
  }

  /** `bn/a.md` and its source, with a heading before every twenty paragraphs. */
  documents(paragraphs: number): Files {
    const pairs = this.some(paragraphs);
    const textOf = (side: number): string =>
      pairs.map((pair, index) => (index % 20 === 0 ? `## ${pair[side]}` : pair[side])).join('\n\n');
    return { 'en/a.md': textOf(0), 'bn/a.md': textOf(1) };
  }
}
