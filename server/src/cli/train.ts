import { join, relative, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { SMOOTHINGS } from '../ngram/smoothing';
import { MAX_ORDER } from '../ngram/table';
import { DEFAULT_TRAINING, type TrainingSettings } from '../training/settings';
import { wholeNumber } from './arguments';
import { ProgressBar } from './progress';
import { printable } from './terminal';

const MAX_FOLDS = 20;

export function addTrainCommand(program: Command): void {
  program
    .command('train')
    .description('adapt the bundled model to these files, or build a whole model from them')
    .argument('[paths...]', 'files, folders and globs', ['.'])
    .option('--out <file>', "where to write the model (default: the project's .bangla-lint/model.bin)")
    .option('--lines', 'the files are a corpus: each line is a paragraph, and a blank line ends a document')
    .option('--folds <count>', 'folds for cross-validation; with --from-scratch, 0 skips the threshold', wholeNumber(0, MAX_FOLDS), DEFAULT_TRAINING.folds)
    .option('--from-scratch', 'build a whole model, which then judges sentences in place of the bundled one')
    .option('--order <n>', 'with --from-scratch: the longest n-gram', wholeNumber(1, MAX_ORDER), DEFAULT_TRAINING.order)
    .option('--min-count <count>', 'with --from-scratch: drop rarer n-grams; 1 keeps all', wholeNumber(1), DEFAULT_TRAINING.minCount)
    .addOption(new Option('--smoothing <method>', 'with --from-scratch').choices(Object.keys(SMOOTHINGS)).default(DEFAULT_TRAINING.smoothing))
    .action(runTrain);
}

async function runTrain(paths: string[], { out, ...settings }: TrainingSettings & { out?: string }, command: Command): Promise<void> {
  if (!settings.fromScratch && ['order', 'minCount', 'smoothing'].some(name => command.getOptionValueSource(name) === 'cli')) {
    throw new Error('--order, --min-count and --smoothing need --from-scratch.');
  }
  if (settings.folds === 1 || (settings.folds === 0 && !settings.fromScratch)) throw new Error('Cross-validation takes 2 folds or more.');

  const [{ describeTraining, retrain }, { findRoot }] = await Promise.all([import('../training/retrain'), import('../workspace/project')]);
  const root = findRoot(join(process.cwd(), 'model.bin')) ?? process.cwd();
  const bar = await ProgressBar.open('{bar} {percentage}% {stage}', 1);
  const summary = await retrain(
    { ...settings, root, paths: paths.map(path => relative(root, path) || '.'), out: out && resolve(out) },
    { onProgress: ({ fraction, message }) => bar.update(fraction, message) },
  ).finally(() => bar.close());
  process.stdout.write(`${describeTraining(summary, 'en')}\nWrote ${printable(relative('.', summary.path))}.\n`);
}
