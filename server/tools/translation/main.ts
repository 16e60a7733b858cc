import { Command } from 'commander';
import { DocumentChecker } from '../../src/linter/document-checker';
import { DEFAULT_OPTIONS } from '../../src/linter/options';
import { evaluate, wordByWord } from './evaluate';
import { buildTranslation } from './build-translation';
import { type Pair, readParallel, reversed } from './parallel';
import { loadModels } from '../../src/model-store/model-files';
import { loadEnglishTagger } from '../../src/model-store/syntax-models';
import { loadDictionary, loadEnglishReader, loadTranslator } from '../../src/model-store/translation-files';
import { installedModelFolder, openInstalledModels } from '../../src/model-store/folder';
import { ModelFolder } from '../model-folder';

const FOLDER = 'folder that holds tatoeba.tsv, ntrex128.tsv, tico19.tsv and the two software-*.tsv';
/** Shorter strings are mostly labels. */
const LEAST_WORDS = 4;

function printTable(
  title: string,
  sets: Readonly<Record<string, readonly Pair[]>>,
  figuresOf: (pairs: readonly Pair[]) => object,
): void {
  const rounded = (figures: object): object =>
    Object.fromEntries(
      Object.entries(figures).map(([figure, value]: [string, number]) => [figure, Number(value.toFixed(3))]),
    );
  console.log(title);
  console.table(Object.fromEntries(Object.entries(sets).map(([name, pairs]) => [name, rounded(figuresOf(pairs))])));
}

function measure(folder: string): void {
  const { tatoeba, ntrex, software } = readParallel(folder),
    store = openInstalledModels(),
    { models } = loadModels(store);
  const translator = loadTranslator(store, models, new DocumentChecker(models), DEFAULT_OPTIONS),
    reader = loadEnglishReader(store, DEFAULT_OPTIONS),
    dictionary = loadDictionary(store, DEFAULT_OPTIONS);
  const isPlaceholder = /\{[^{}]*\}+|<[^<>]*>|%(?:\d\$)?[A-Za-z]/g;
  const sets = {
    'Tatoeba, held out': tatoeba.heldOut,
    'Mozilla, held out': software.heldOut.filter(
      ({ source }) => source.replace(isPlaceholder, 'x').split(/\s+/).length >= LEAST_WORDS,
    ),
    'NTREX, held out': ntrex.heldOut,
  };
  printTable('English to Bangla', sets, pairs => ({
    ...evaluate(pairs, english => translator.translate(english, 1).drafts.at(0)),
    wordByWord: evaluate(pairs, english => wordByWord(english, dictionary, loadEnglishTagger(store))).score,
  }));
  printTable('Bangla to English', sets, pairs =>
    evaluate(reversed(pairs), bangla => {
      const { pieces, refusal } = reader.read(bangla);
      return refusal || pieces.some(({ isGloss }) => isGloss) ? undefined : pieces.map(({ text }) => text).join('');
    }),
  );
}

const program = new Command('npm run translation --');
program
  .command('learn')
  .description('Rebuild models/translation/learned/.')
  .argument('<parallel>', FOLDER)
  .option('--out <folder>', 'where the models are', installedModelFolder())
  .action((parallel: string, { out }: { out: string }) => buildTranslation(parallel, new ModelFolder(out)));
program
  .command('evaluate')
  .description('Print the figures of docs/translation.md.')
  .argument('<parallel>', FOLDER)
  .action(measure);
void program.parseAsync();
