import { type Command, Option } from 'commander';
import { ENTRY_FORMATS } from '../../formats/entries/formats';
import { OUTPUT_FORMATS } from '../check/flags';
import type { CompareFlags } from './run';

export function addCompareCommand(program: Command): void {
  program
    .command('compare')
    .description('report what a translated document or catalogue lacks, adds or changes')
    .argument('<source>', 'the file that was translated')
    .argument('<translation>', 'its Bangla')
    .addOption(new Option('-f, --format <format>', 'how to print findings').choices(OUTPUT_FORMATS).default('text'))
    .addOption(new Option('--input-format <format>', 'read both files as this format').choices(ENTRY_FORMATS))
    .addOption(new Option('--language <language>', 'the language of messages').choices(['en', 'bn']))
    .addHelpText('after', '\nNo file is changed. Exit status: 0 if they agree, 1 with findings, 2 on trouble.')
    .action(async (source: string, translation: string, flags: CompareFlags) => {
      process.exitCode = await (await import('./run')).runCompare(source, translation, flags);
    });
}
