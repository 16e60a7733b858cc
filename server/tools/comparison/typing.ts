import { Comparer, PairReader } from '../../src/comparison';
import { DEFAULT_OPTIONS as options } from '../../src/linter/options';
import { runToEnd } from '../../src/text/steps';
import type { Row } from './catalogue';
import { WRITERS } from './writers';

const TYPED = 'আমরা আজ বিকেলে নদীর ধারে হাঁটতে যাব। '.repeat(5);

/** Prints the CPU time that comparing adds to a keystroke in the middle of a file that holds these rows, in each format. */
export async function printTypingTimes(rows: readonly Row[]): Promise<void> {
  const [strings, sources] = (['bangla', 'english'] as const).map(side => rows.map(row => row[side]));
  for (const [extension, [format, write]] of Object.entries(WRITERS)) {
    const whole = write(strings, sources),
      source = extension === 'po' || extension === 'xlf' ? undefined : write(sources, sources);
    const comparer = new Comparer(await PairReader.for(format));
    runToEnd(comparer.compare(whole, { source, options }));
    const caret = whole.indexOf('। ', whole.length / 2) + 2;
    const times = Array.from(TYPED, (_, at) => {
      const text = [whole.slice(0, caret), TYPED.slice(0, at + 1), whole.slice(caret)].join('');
      const started = process.cpuUsage();
      runToEnd(comparer.compare(text, { source, options }));
      const { user, system } = process.cpuUsage(started);
      return (user + system) / 1000;
    }).sort((a, b) => a - b);
    const [median, slow] = [0.5, 0.95].map(quantile => times[Math.floor(quantile * times.length)].toFixed(1));
    console.log(`${extension}\tmedian ${median} ms\t95th percentile ${slow} ms`);
  }
}
