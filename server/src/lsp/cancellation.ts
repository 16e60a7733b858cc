import { setImmediate as nextTurn } from 'node:timers/promises';
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver/node';
import type { Steps } from '../text/steps';

const SLICE_MS = 1;
/** A request takes several turns of the event loop to read and answer, and would otherwise wait for a slice in each. */
const TURNS_BETWEEN_SLICES = 8;

export function cancellationError(): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
}

export function signalOf(...tokens: CancellationToken[]): AbortSignal {
  const controller = new AbortController();
  for (const token of tokens) {
    if (token.isCancellationRequested) controller.abort();
    else token.onCancellationRequested(() => controller.abort());
  }
  return controller.signal;
}

/** Answers a cancelled request at once. The work goes on, since others may be waiting for it too. */
export function unlessCancelled<T>(token: CancellationToken, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    if (token.isCancellationRequested) reject(cancellationError());
    const listener = token.onCancellationRequested(() => reject(cancellationError()));
    work.then(resolve, reject).finally(() => listener.dispose());
  });
}

/** Runs long work on this thread without holding up requests. Rejects once `signal` is aborted. */
export async function runInSlices<T>(steps: Steps<T>, signal: AbortSignal): Promise<T> {
  for (let sliceEnd = performance.now() + SLICE_MS; ;) {
    signal.throwIfAborted();
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    for (let turn = 0; turn < TURNS_BETWEEN_SLICES; turn++) await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
