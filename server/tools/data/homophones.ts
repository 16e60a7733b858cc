import { join } from 'node:path';
import * as v from 'valibot';
import { readRows } from './data-file';

const text = v.string('A column is missing');
const CUE = /^(?:_?\*?[^\s_*]+\*?|\*?[^\s_*]+\*?_)$/;
const cues = v.pipe(
  v.string(),
  v.check(
    written => written.split(' ').every(cue => CUE.test(cue)),
    'A cue is one word, with _ before it or after it or neither',
  ),
);
const ROW = v.strictTuple([text, text, text, text, v.optional(cues)], 'There is a column too many');

/** The rows of homophones.tsv, which the checker takes apart when it meets their words. */
export function compileHomophones(folder: string): string[] {
  const rows = readRows(join(folder, 'homophones.tsv'), ROW, 'a word, those like it, two meanings and any cues');
  const words = rows.map(({ row }) => row[0]);
  return rows.map(({ row, line }, index) => {
    if (words.indexOf(row[0]) < index) line.refuse(`“${row[0]}” has a line already.`);
    const unknown = row[1].split('/').find(word => !words.includes(word));
    return unknown === undefined ? row.join('\t') : line.refuse(`“${unknown}” has no line of its own.`);
  });
}
