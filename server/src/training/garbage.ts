import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { lazy } from '../text/memo';

/** A smaller corpus leaves too little garbage to repay a collection. A hand holds few objects, so its collections are the quicker. */
const MIN_TOKENS = { hand: 5_000_000, leader: 25_000_000 };

const collector = lazy(() => {
  setFlagsFromString('--expose-gc');
  return runInNewContext('gc') as () => void;
});

/** V8 would keep one step's arrays well into the next, which takes a large corpus beyond its memory budget. */
export function releaseMemory({ length }: Uint32Array, thread: keyof typeof MIN_TOKENS = 'leader'): void {
  if (length < MIN_TOKENS[thread]) return;
  // The first collection only queues the arrays' memory for release.
  collector()();
  collector()();
}
