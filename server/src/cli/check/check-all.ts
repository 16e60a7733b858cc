import { statSync } from 'node:fs';
import { COMPILER_FLAGS } from '../../threads/compiler-flags';
import { withProgress } from '../progress';
import type { ResultCache } from './cache';
import { checkInput, type Result, type Run } from './check-input';
import type { Input } from './inputs';
import type { CheckThreads } from './shared-check';

/** About 200,000 words. Less does not repay loading the models and warming up in each thread. */
const MIN_SHARED_BYTES = 4_000_000;
/** About 10,000 words. From here on, what `COMPILER_FLAGS` save repays starting one worker. */
const MIN_WORKER_BYTES = 200_000;
/** Handing a file to a worker costs about what the flags save on so much text. */
const HANDOVER_BYTES = 1000;
/** All threads work on such a file together, since the others would idle while one finished it. */
const LARGE_FILE_BYTES = 1_000_000;

function sizeOf({ path, piped }: Input): number {
  try {
    return piped ? 0 : statSync(path).size;
  } catch {
    // Reading it will say why.
    return 0;
  }
}

/** The results are in the order of the inputs, however many threads share them. */
export async function checkAll(all: readonly Input[], run: Run, cache?: ResultCache): Promise<Result[]> {
  const { flags, log } = run;
  const results = new Map<Input, Result>();
  const inputs: Input[] = [];
  for (const input of all) {
    const cached = await cache?.resultFor(input);
    if (cached) results.set(input, cached);
    else inputs.push(input);
  }
  const proseOf = cache?.proseOf.bind(cache);
  const work = async (waiting: AsyncIterable<Input>, threads?: CheckThreads): Promise<void> => {
    for await (const input of waiting) {
      try {
        const { mentions } = log;
        const result = await checkInput(cache?.watched(input) ?? input, { ...run, proseOf }, threads);
        if (!result) continue;
        // What is said of a file must be said again next time.
        const tally = log.mentions === mentions ? await cache?.keep(result) : undefined;
        // Only a text with something to show is held on to until the end.
        const isShown = result.findings.length > 0 || result.explanations || input.piped;
        results.set(input, { ...result, input, tally, text: isShown ? result.text : '', compared: undefined });
      } catch (error) {
        log.failure(input.name, error);
      }
    }
  };

  const sizes = inputs.map(input => (cache?.hasProseOf(input) ? 0 : sizeOf(input)));
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  const isShared = bytes >= MIN_SHARED_BYTES;
  // Fixing checks each file several times, and needs the cache that the first check left.
  if (flags.fix || (!isShared && bytes - HANDOVER_BYTES * inputs.length < MIN_WORKER_BYTES))
    await work(withProgress(inputs, 'files'));
  else {
    const [{ withThreads }, { startProcess }] = await Promise.all([
      import('../../threads/threads'),
      import('../../threads/hosts'),
    ]);
    await withThreads(
      async (threads: CheckThreads) => {
        await work(
          withProgress(
            inputs.filter((_, index) => sizes[index] >= LARGE_FILE_BYTES),
            'large files',
          ),
          threads,
        );
        const small = withProgress(
          inputs.filter((_, index) => sizes[index] < LARGE_FILE_BYTES),
          'files',
        );
        // A lone worker is kept a file ahead, or it would wait while this thread reads, compares and drafts.
        const lanes = threads.length === 1 ? [...threads, ...threads] : threads;
        await Promise.all(lanes.map(thread => work(small, [thread])));
      },
      () => startProcess(COMPILER_FLAGS),
      isShared ? undefined : 1,
    );
  }
  log.add(run.checkers.remarks);
  return all.flatMap(input => results.get(input) ?? []);
}
