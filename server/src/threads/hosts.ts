import { fork } from 'node:child_process';
import type { EventEmitter } from 'node:events';
import { type ResourceLimits, Worker } from 'node:worker_threads';
import type { NodeEndpoint } from 'comlink/dist/umd/node-adapter';
import { installedPath } from '../workspace/installation';

/** Where `worker.ts` runs. It emits `message`, `error` and `exit`. */
export type Host = EventEmitter & NodeEndpoint & { terminate(): unknown };

const workerPath = (): string => installedPath('dist', 'worker', 'main.mjs');

export function startThread(resourceLimits?: ResourceLimits): Host {
  return new Worker(workerPath(), { resourceLimits }) as Host;
}

/** Work on typed arrays makes few objects, and each thread would still grow 48 MB of space for them. */
export function startLeanThread(): Host {
  return startThread({ maxYoungGenerationSizeMb: 6 });
}

/** Unlike a thread, a process can be given V8 flags at launch. It shares no memory, and ends when its parent does. */
export function startProcess(flags: readonly string[]): Host {
  const child = fork(workerPath(), { execArgv: [...process.execArgv, ...flags], serialization: 'advanced' });
  return Object.assign(child, {
    // The library takes its leave when a proxy is collected, which may be after the process has ended.
    postMessage: (message: object) => child.connected && child.send(message),
    terminate: () => child.kill(),
  }) as Host;
}
