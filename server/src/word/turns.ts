import type { Steps } from '../text/steps';

/** A timer takes a millisecond, so shorter turns would slow the command line. */
const TURN_MS = 20;
let turnEnd = 0;

/** Await this often in long work, so that a language server goes on answering while it reads a book. */
export async function giveWay(): Promise<void> {
  if (performance.now() < turnEnd) return;
  await new Promise(resolve => setTimeout(resolve));
  turnEnd = performance.now() + TURN_MS;
}

export async function runInTurns<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await giveWay();
  }
}
