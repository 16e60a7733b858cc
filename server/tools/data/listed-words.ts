import { join } from 'node:path';
import * as v from 'valibot';
import { pack } from '../../src/knowledge/packed-map';
import { type ListedWords, MISSPELLING_FLAGS, RIGHT_IN } from '../../src/lexicon/listed-data';
import { byFirstLetter } from '../../src/lexicon/near-words';
import { normaliseWord } from '../../src/text/normalise';
import { isBanglaWord } from '../../src/text/script';
import { readRows } from './data-file';

const word = v.pipe(
  v.string(),
  v.transform(normaliseWord),
  v.check(isBanglaWord, ({ input }) => `“${input}” is not one Bangla word`),
);
const phrase = v.pipe(
  v.string(),
  v.regex(
    /^[\p{Script=Bengali}\u200d]+(?:[ -][\p{Script=Bengali}\u200d]+)*$/u,
    ({ input }) => `“${input}” is not Bangla`,
  ),
);
const partedBy = <Item>(mark: string, item: v.GenericSchema<string, Item>): v.GenericSchema<string, Item[]> =>
  v.pipe(
    v.string('A column is missing'),
    v.transform(text => text.split(mark)),
    v.array(item),
  );
const flag = v.picklist(
  MISSPELLING_FLAGS,
  ({ input }) => `“${input}” is not one of the flags ${MISSPELLING_FLAGS.join(', ')}`,
);
const EXTRA = 'There is a column too many';

/** What the lists say about single words. A word that one list accepts and another rejects stops the build. */
export function compileListedWords(folder: string): ListedWords {
  const accepted = readRows(join(folder, 'accepted-words.txt'), v.strictTuple([word], EXTRA), 'one word').map(
    ({ row }) => row[0],
  );
  const loanwords = readRows(
    join(folder, 'loanwords.tsv'),
    v.strictTuple([v.string(), partedBy('/', word)], EXTRA),
    'the English word and its spellings',
  ).flatMap(({ row }) => row[1]);
  const misspellings = readRows(
    join(folder, 'misspellings.tsv'),
    v.strictTuple([word, partedBy('/', phrase), v.optional(partedBy(' ', flag))], EXTRA),
    'the wrong spelling, the right one and any flags',
  );
  const meaning = v.string('A column is missing');
  const confusions = readRows(
    join(folder, 'confusions.tsv'),
    v.strictTuple([v.string(), word, meaning, meaning], EXTRA),
    'a set’s name, a word and its two meanings',
  ).map(({ row }) => row);

  const right = new Map<string, string>();
  for (const [list, words] of [
    [RIGHT_IN.accepted, accepted],
    [RIGHT_IN.loanwords, loanwords],
    [RIGHT_IN.fix, misspellings.flatMap(({ row }) => row[1])],
  ] as const)
    for (const word of new Set(words)) right.set(word, (right.get(word) ?? '') + list);
  const seen = new Set<string>();
  for (const {
    row: [wrong],
    line,
  } of misspellings) {
    if (right.has(wrong) || confusions.some(row => row[1] === wrong))
      line.refuse(`“${wrong}” is given as a right word elsewhere in server/data.`);
    if (seen.has(wrong)) line.refuse(`“${wrong}” is listed twice.`);
    seen.add(wrong);
  }
  const targets = byFirstLetter(new Set(loanwords));
  return {
    right: pack(right),
    targets: Object.fromEntries(Array.from(targets, ([letter, words]) => [letter, words.join(' ')])),
    misspellings: pack(
      new Map(
        misspellings.map(({ row: [wrong, rights, flags = []] }) => [wrong, `${rights.join('/')}\t${flags.join(' ')}`]),
      ),
    ),
    confusions,
  };
}
