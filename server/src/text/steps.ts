/** Long work that yields wherever it may be paused or given up. */
export type Steps<Result> = Generator<void, Result>;

export function runToEnd<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
