import { type MessagePort, parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import type { CheckTasks } from './cli/check/tasks';
import { trainingTasks } from './training/tasks';

const checking = (): Promise<CheckTasks> => import('./cli/check/tasks');

const checkTasks = {
  begin: async (...args: Parameters<CheckTasks['begin']>) => (await checking()).begin(...args),
  finish: async (...args: Parameters<CheckTasks['finish']>) => (await checking()).finish(...args),
};

expose({ ...trainingTasks, ...checkTasks }, nodeEndpoint(parentPort as MessagePort));
