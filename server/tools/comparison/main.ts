// Measures the rules that set a translation beside its source. docs/checking-translations.md has the figures.
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/arguments';
import { readRows } from './catalogue';
import { printFaultsFound, printNegationsFound } from './faults';
import { compareWithMsgfmt } from './msgfmt';
import { printSamples } from './sample';
import { printTypingTimes } from './typing';

const PAIRS = ['<pairs...>', 'files with English, Bangla and the product on each line, parted by tabs'] as const;
const program = new Command('npm run comparison --');

program
  .command('sample')
  .description('count the findings of each rule, and print a sample to judge')
  .argument(...PAIRS)
  .option('--rules <ids...>', 'the rules to sample', [])
  .option('--held-out', 'take the fifth of the pairs that is kept from tuning, and not the rest', false)
  .option('--glossary <file>', 'a JSON object from English terms to Bangla')
  .action((paths: string[], { rules, heldOut, glossary }: { rules: string[]; heldOut: boolean; glossary?: string }) =>
    printSamples(readRows(paths), rules, heldOut, glossary ? JSON.parse(readFileSync(glossary, 'utf8')) : {}),
  );

program
  .command('faults')
  .description('damage the placeholders and negations of sound pairs, and count how many are found')
  .argument(...PAIRS)
  .option('--list', 'print the misses', false)
  .action(async (paths: string[], { list }: { list: boolean }) => {
    const rows = readRows(paths);
    await printFaultsFound(rows, list);
    await printNegationsFound(rows);
  });

program
  .command('msgfmt')
  .description("damage PO entries at random, and see that what gettext's msgfmt rejects is found")
  .option('--count <entries>', 'for each format and plural rule', wholeNumber(1), 500)
  .option('--seed <number>', 'of the damage', wholeNumber(0), 1)
  .option('--list', 'also print the entries that msgfmt accepts and the checker does not', false)
  .action(async ({ count, seed, list }: { count: number; seed: number; list: boolean }) => {
    const all = await compareWithMsgfmt(count, seed);
    const [missed, stricter] = [all.flatMap(each => each.missed), all.flatMap(each => each.stricter)];
    const show = (verdict: string) => (entry: string) =>
      console.log(`${verdict}\t${entry.trim().replaceAll('\n', '\t')}`);
    missed.forEach(show('missed'));
    if (list) stricter.forEach(show('stricter'));
    const [entries, rejected] = (['entries', 'rejected'] as const).map(key =>
      all.reduce((sum, each) => sum + each[key], 0),
    );
    console.log(
      `${entries} entries, ${rejected} rejected by msgfmt, ${missed.length} of those missed; ${stricter.length} others found`,
    );
  });

program
  .command('typing')
  .description('time the comparison after each keystroke, in every format')
  .argument(...PAIRS)
  .option('--count <pairs>', 'take only the first so many', wholeNumber(100))
  .action((paths: string[], { count }: { count?: number }) => printTypingTimes(readRows(paths).slice(0, count)));

void program.parseAsync();
