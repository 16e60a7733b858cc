import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import { installedPath } from '../workspace/installation';
import type { Tasks } from './worker';

/** A thread that runs the training tasks. */
export class TaskThread {
  readonly tasks: Remote<Tasks>;
  private readonly worker = new Worker(installedPath('dist', 'trainer.js'));
  /** Rejects if the thread dies, as when it runs out of memory; its calls would otherwise never settle. */
  private readonly death = once(this.worker, 'exit').then(() => Promise.reject(new Error('The training thread stopped.')));

  constructor() {
    this.tasks = wrap<Tasks>(nodeEndpoint(this.worker));
    this.death.catch(() => undefined);
  }

  watch<Result>(call: Promise<Result>): Promise<Result> {
    return Promise.race([call, this.death]);
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }
}
