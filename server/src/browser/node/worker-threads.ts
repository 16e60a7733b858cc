import { EventEmitter } from 'node:events';
import type { Port } from '../contract';

export type NodePort = EventEmitter & Pick<Port, 'postMessage'>;

/** Node's ports emit their messages. A port keeps them until it has a listener, and so does this. */
export function asInNode(port: Port): NodePort {
  const emitter = new EventEmitter();
  emitter.on('newListener', event => {
    if (event === 'message') port.onmessage ??= ({ data }) => emitter.emit('message', data);
  });
  return Object.assign(emitter, { postMessage: port.postMessage.bind(port) });
}

export let parentPort: NodePort | null = null;

export function adoptParent(port: Port): void {
  parentPort = asInNode(port);
}
