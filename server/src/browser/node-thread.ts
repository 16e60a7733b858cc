import { Worker } from 'node:worker_threads';
import type { RunningWorker, StartWorker } from './host';

/** A thread of Node's has no `onmessage`. */
const PRELUDE = "require('node:worker_threads').parentPort.once('message', data => globalThis.onmessage({ data }));\n";

/** Runs the browser's worker under Node. */
export function inNodeThread(script: string): StartWorker {
  return onDeath => new Worker(PRELUDE + script, { eval: true }).on('error', onDeath) as RunningWorker;
}
