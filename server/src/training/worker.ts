import { type MessagePort, parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import { Hand } from './hand';
import { train } from './train';

const tasks = { ...new Hand(), train };
export type Tasks = typeof tasks;

expose(tasks, nodeEndpoint(parentPort as MessagePort));
