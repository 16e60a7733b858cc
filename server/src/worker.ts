// Everything that a worker thread can be asked to do. A thread does few of these things, so each is loaded on demand.
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint, { type NodeEndpoint } from 'comlink/dist/umd/node-adapter';
import { lazy } from './text/memo';
import { moving } from './threads/transfer';

function onDemand<Args extends unknown[], Result>(
  load: () => Promise<(...args: Args) => Result>,
): (...args: Args) => Promise<Result> {
  const loaded = lazy(load);
  return async (...args) => (await loaded())(...args);
}

const training = lazy(async () => new (await import('./training/pools')).TrainingJobs());

const tasks = {
  read: moving(onDemand(async () => (await training()).read)),
  endReading: onDemand(async () => (await training()).endReading),
  count: moving(onDemand(async () => (await training()).count)),
  judge: onDemand(async () => (await training()).judge),
  train: moving(onDemand(async () => (await import('./training/train')).train)),
  evaluate: onDemand(async () => (await import('./evaluation/evaluate')).evaluate),
  findChanges: onDemand(async () => (await import('./evaluation/changes')).findChanges),
  loadScoring: async () => void (await import('./scoring/tasks')),
  startScoring: onDemand(async () => (await import('./scoring/tasks')).startScoring),
  // Not `moving`: once any array has moved, V8 compiles all loops over arrays again, with more checks.
  score: onDemand(async () => (await import('./scoring/tasks')).score),
  begin: onDemand(async () => (await import('./cli/check/tasks')).begin),
  finish: onDemand(async () => (await import('./cli/check/tasks')).finish),
  checkWhole: onDemand(async () => (await import('./cli/check/tasks')).checkWhole),
};

// In a process of its own there is no `parentPort`. A message for a parent that has gone is dropped.
const parent =
  parentPort ?? Object.assign(process, { postMessage: (message: object) => process.send?.(message, () => undefined) });
expose(tasks, nodeEndpoint(parent as NodeEndpoint));
