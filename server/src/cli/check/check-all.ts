import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { TaskThread } from '../../training/threads';
import { withProgress } from '../progress';
import { checkInput, type Result } from './check-input';
import type { CheckFlags } from './command';
import type { Input } from './inputs';
import type { Log } from './log';
import { Projects } from './projects';

/** About 200,000 words. Less does not repay loading the models and warming up in each thread. */
const MIN_SHARED_BYTES = 4_000_000;

function sizeOf({ path, piped }: Input): number {
  try {
    return piped ? 0 : statSync(path).size;
  } catch {
    // Reading it will say why.
    return 0;
  }
}

/** Fixing checks each file several times, and needs the cache that the first check left. */
function isWorthSharing(inputs: readonly Input[], { fix }: CheckFlags): boolean {
  return !fix && inputs.length > 1 && availableParallelism() > 1 && inputs.reduce((sum, input) => sum + sizeOf(input), 0) >= MIN_SHARED_BYTES;
}

/** The results are in the order of the inputs, however many threads share them. */
export async function checkAll(inputs: readonly Input[], flags: CheckFlags, log: Log): Promise<Result[]> {
  const projects = new Projects(log);
  const results = new Map<Input, Result>();
  const waiting = withProgress(inputs, 'files');
  const work = async (thread?: TaskThread): Promise<void> => {
    for await (const input of waiting) {
      try {
        const result = await checkInput(input, flags, projects, log, thread);
        // Only a text with something to show is held on to until the end.
        if (result) results.set(input, result.findings.length > 0 || input.piped ? result : { ...result, text: '' });
      } catch (error) {
        log.failure(input.name, error);
      }
    }
  };
  if (isWorthSharing(inputs, flags)) await (await import('../../training/threads')).withThreads(threads => Promise.all(threads.map(work)));
  else await work();
  return inputs.flatMap(input => results.get(input) ?? []);
}
