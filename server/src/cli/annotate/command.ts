import type { Command } from 'commander';
import { settingOptions } from '../check/setting-options';
import type { AnnotateFlags } from './run';

export function addAnnotateCommand(program: Command): void {
  const command = program
    .command('annotate')
    .description('write a copy of a Word document with each finding as a comment and each fix as a tracked change')
    .argument('<files...>', 'Word documents, or folders and globs that hold some')
    .option('-o, --out <file>', 'where to write the copy of one document (default: NAME.annotated.docx)')
    .option('--force', 'write over a copy that is there already');
  for (const option of settingOptions()) command.addOption(option);
  command
    .addHelpText('after', '\nThe original is never written. Exit status: 0, or 2 on trouble.')
    .action(async (paths: string[], flags: AnnotateFlags) => {
      process.exitCode = await (await import('./run')).runAnnotate(paths, flags);
    });
}
