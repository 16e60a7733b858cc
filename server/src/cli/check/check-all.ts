import { statSync } from 'node:fs';
import type { ModelStore } from '../../model-store/store';
import { COMPILER_FLAGS } from '../../threads/compiler-flags';
import type { Projects } from '../../workspace/projects';
import { Sources } from '../compare/sources';
import { withProgress } from '../progress';
import { checkInput, type Result, type Run } from './check-input';
import { Checkers } from './checkers';
import type { CheckFlags } from './flags';
import type { Input } from './inputs';
import type { Log } from './log';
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
export async function checkAll(
  inputs: readonly Input[],
  flags: CheckFlags,
  projects: Projects,
  store: ModelStore,
  log: Log,
): Promise<Result[]> {
  const run: Run = {
    flags,
    projects,
    checkers: new Checkers(store, flags.fix === true),
    sources: new Sources(inputs, store, log),
    log,
  };
  const results = new Map<Input, Result>();
  const work = async (waiting: AsyncIterable<Input>, threads?: CheckThreads): Promise<void> => {
    for await (const input of waiting) {
      try {
        const result = await checkInput(input, run, threads);
        // Only a text with something to show is held on to until the end.
        if (result)
          results.set(
            input,
            result.findings.length > 0 || result.explanations || input.piped ? result : { ...result, text: '' },
          );
      } catch (error) {
        log.failure(input.name, error);
      }
    }
  };

  const sizes = inputs.map(sizeOf);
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
        await Promise.all(threads.map(thread => work(small, [thread])));
      },
      () => startProcess(COMPILER_FLAGS),
      isShared ? undefined : 1,
    );
  }
  log.add(run.checkers.remarks);
  return inputs.flatMap(input => results.get(input) ?? []);
}
