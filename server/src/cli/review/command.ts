import type { Command } from 'commander';
import { withFindingOptions } from '../check/command';
import type { CheckFlags } from '../check/flags';

export function addReviewCommand(program: Command): void {
  withFindingOptions(program.command('review'))
    .description('go through like findings in groups, and fix, accept or skip each with one key')
    .argument('[paths...]', 'files, folders or globs; by default the current folder')
    .addHelpText('after', '\nEach answer is saved at once. Exit status: 0, or 2 on trouble.')
    .action(async (paths: string[], flags: Partial<CheckFlags>) => {
      const { runReview } = await import('./run');
      process.exitCode = await runReview(paths, { ...flags, format: 'text', maxWarnings: 0 });
    });
}
