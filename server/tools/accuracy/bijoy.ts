// Measures the conversion from Bijoy, for docs/word-and-bijoy.md: tsx server/tools/accuracy/bijoy.ts DATA
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BijoyConverter } from '../../src/bijoy/converter';
import { toBijoy } from '../../src/bijoy/write';
import { applyFixes } from '../../src/linter/fix-all';
import { openInstalledModels } from '../../src/model-store/folder';
import { loadBundledModels } from '../../src/model-store/model-files';
import { dataFiles } from '../data/data-file';

const data = process.argv[2];
if (!data) throw new Error('Name the folder of data.');
const { lexicon } = loadBundledModels(openInstalledModels()).words;
const converter = new BijoyConverter(() => lexicon);

const convert = (text: string): string => applyFixes(text, converter.edits(text, 'plain'));
const read = (path: string): string => readFileSync(path, 'utf8').normalize('NFC');
const rowsOf = (text: string): string[][] => text.match(/.+/g)?.map(line => line.split('\t')) ?? [];
const visible = (text: string): string => text.replace(/[\u200c\u200d]/g, '');

function report(what: string, results: readonly boolean[]): void {
  const count = results.filter(Boolean).length;
  console.log(`${what}: ${count} of ${results.length} (${((100 * count) / results.length).toFixed(2)}%)`);
}

report(
  'Pairs converted exactly',
  rowsOf(read(join(data, 'documents/bijoy-pairs.tsv'))).map(([bijoy, unicode]) => convert(bijoy) === unicode),
);

const sentences = read(join(data, 'clean/news-dev.txt'))
  .split(/\n|(?<=।) /)
  .map(sentence => ({ words: sentence.split(' '), bijoy: toBijoy(sentence)?.split(' ') ?? [] }))
  .filter(({ bijoy }) => bijoy.length > 3);
report(
  'Words of news that come back from Bijoy',
  sentences.flatMap(({ words, bijoy }) =>
    convert(bijoy.join(' '))
      .split(' ')
      .map((word, index) => visible(word) === visible(words[index])),
  ),
);

const tagged = dataFiles(join(data, 'english'), '.tsv').flatMap(path => read(path).split('\n\n').map(rowsOf));
const nouns = tagged.flat().filter(([word, , tag]) => /^[A-Za-z]+$/.test(word) && /^(?:NOUN|PROPN|ADJ)$/.test(tag));
report(
  'English nouns and adjectives that stay, alone in a sentence',
  sentences.map(({ bijoy }, index) => {
    const [word] = nouns[Math.floor((index * nouns.length) / sentences.length)],
      at = 1 + (index % (bijoy.length - 1));
    return convert(bijoy.toSpliced(at, 0, word).join(' ')).split(' ')[at] === word;
  }),
);

const isFound = (text: string): boolean =>
  converter.findWithin(text, { start: 0, end: text.length }, 'markup').length > 0;
report(
  'Sentences in Bijoy that get the finding',
  sentences.map(({ bijoy }) => isFound(bijoy.join(' '))),
);
const english = [
  ...tagged.map(rows => rows.map(([word]) => word).join(' ')),
  ...dataFiles(join(data, 'parallel'), '.tsv').flatMap(path => rowsOf(read(path)).map(([line]) => line)),
];
report('English lines that get it', english.map(isFound));
