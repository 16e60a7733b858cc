import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Address, ADDRESSES } from '../../linter/options';
import { wholeNumber } from '../arguments';
import type { TranslateFlags } from './run';

const ROMANISED = ['apni', 'tumi', 'tui'];

function parseAddress(value: string): Address {
  const address = ADDRESSES.find((word, at) => value === word || value === ROMANISED[at]);
  if (!address) throw new InvalidArgumentError(`Give one of ${[...ADDRESSES, ...ROMANISED].join(', ')}.`);
  return address;
}

export function addTranslateCommand(program: Command): void {
  program
    .command('translate')
    .description('draft Bangla from English, or read Bangla in English, one line in and one line out')
    .argument('[file]', 'default: standard input')
    .addOption(new Option('--to <language>', 'the language to translate into').choices(['bn', 'en']).default('bn'))
    .option('--you <word>', 'আপনি, তুমি or তুই (apni, tumi, tui); default: the project’s setting, or আপনি', parseAddress)
    .option('--drafts <count>', 'print up to this many drafts, parted by tabs', wholeNumber(1, 3), 1)
    .option('--look-up', 'give the meaning of each word instead: Bangla in English, and English in Bangla')
    .action(async (file: string | undefined, flags: TranslateFlags) =>
      (await import('./run')).translateLines(file, flags),
    );
}
