import { type Command, Option } from 'commander';
import { FORMATS } from '../../formats/detect';
import type { ConvertFlags } from './conversion';

export function addConvertCommand(program: Command): void {
  const ofBijoy = (flags: string, description: string): Option => new Option(flags, description).conflicts('to');
  program
    .command('convert')
    .description('print text with its sadhu and dialect in standard cholito, or with its Bijoy in Unicode')
    .argument('[files...]', '"-" is standard input, which is also the default')
    .addOption(new Option('--to <register>', 'the register to write').choices(['cholito']))
    .addOption(ofBijoy('--from <encoding>', 'the encoding to turn into Unicode').choices(['bijoy']))
    .addOption(ofBijoy('--encoding <name>', 'how a Bijoy text file was saved').choices(['utf-8', 'windows-1252']))
    .addOption(ofBijoy('--font <name>', 'for the converted text of a Word document (default: Nirmala UI)'))
    .option('-o, --out <file>', 'write one input to this file (default for a Word document: NAME.unicode.docx)')
    .option('--force', 'write over a file that is there already')
    .option('--stdin-filename <path>', 'take the format and settings of standard input from this path')
    .addOption(new Option('--input-format <format>', 'read every input as this format').choices(FORMATS))
    .addHelpText('after', '\nNo input is changed. Exit status: 0, or 2 on trouble.')
    .action(async (paths: string[], flags: ConvertFlags, command: Command) => {
      if (!flags.to && !flags.from) command.error('error: say which conversion to make: --to cholito or --from bijoy');
      process.exitCode = await (await import('./run')).runConvert(paths.length > 0 ? paths : ['-'], flags);
    });
}
