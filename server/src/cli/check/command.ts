import { Option, type Command } from 'commander';
import { FORMATS } from '../../formats/detect';
import { readAhead } from '../../model-store/read-ahead';
import { hasBangla } from '../../text/script';
import { wholeNumber } from '../arguments';
import { type CheckFlags, OUTPUT_FORMATS } from './flags';
import { settingOptions } from './setting-options';

function ruleIds(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...value.split(',').map(id => id.trim())];
}

/** The options that say what counts as a finding, which `review` takes too. */
export function withFindingOptions(command: Command): Command {
  command
    .option('--rule <id>', 'keep to this rule; repeat it, or part several ids by commas', ruleIds)
    .option(
      '--changed <revision>',
      'keep to the lines changed since this Git revision; "main..." is where HEAD left main',
    )
    .addOption(new Option('--input-format <format>', 'read every input as this format').choices(FORMATS));
  for (const option of settingOptions()) command.addOption(option);
  return command;
}

export function addCheckCommand(program: Command): void {
  withFindingOptions(program.command('check'))
    .description('check files, folders, globs or standard input')
    .argument('[paths...]', '"-" is standard input; with no path, piped input or else the current folder')
    .addOption(new Option('-f, --format <format>', 'how to print findings').choices(OUTPUT_FORMATS).default('text'))
    .addOption(new Option('--summary', 'count the findings by rule and by correction').conflicts('explain'))
    .option('--cache', 'reuse the findings of files that have not changed')
    .option('--fix', 'apply the fixes that are certain')
    .addOption(new Option('--dry-run', 'list what --fix would change, and write nothing').implies({ fix: true }))
    .option('--max-warnings <count>', 'pass with up to this many findings, if none is an error', wholeNumber(0), 0)
    .addOption(
      new Option(
        '--explain [word]',
        'print the evidence for each finding, or for each use of this Bangla word',
      ).conflicts(['fix', 'dryRun', 'writeBaseline']),
    )
    .option('--baseline <file>', 'leave out the findings recorded in this file')
    .addOption(
      // With --rule or --changed, it would forget the findings that they leave out.
      new Option('--write-baseline <file>', 'record the present findings in this file').conflicts([
        'baseline',
        'dryRun',
        'rule',
        'changed',
      ]),
    )
    .option('--stdin-filename <path>', 'take the format and settings of standard input from this path')

    .option(
      '--skip-unknown',
      'treat named files like those found in a folder: pass over unknown formats, and say nothing of files without Bangla',
    )
    .addHelpText('after', '\nExit status: 0 if clean, 1 with findings, 2 on trouble.')
    .action(async (paths: string[], flags: CheckFlags) => {
      // The option takes the next argument, which may be a path.
      const { explain } = flags,
        isPath = typeof explain === 'string' && (!hasBangla(explain) || /[./\\*]/.test(explain));
      const [ahead, { runCheck }] = await Promise.all([readAhead(), import('./run')]);
      process.exitCode = await (isPath
        ? runCheck([explain, ...paths], { ...flags, explain: true }, ahead)
        : runCheck(paths, flags, ahead));
    });
}
