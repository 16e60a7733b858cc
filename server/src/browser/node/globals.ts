// Injected into the browser's bundles, in place of Node's globals.
export { Buffer } from 'buffer/';

export const process = { env: {}, platform: 'browser', cwd: (): string => '/' };

/** A worker lives until it is stopped, so there is nothing for `unref` to do. */
export function setInterval(...args: Parameters<typeof globalThis.setInterval>): unknown {
  return Object.assign(Object(globalThis.setInterval(...args)), { unref: () => undefined });
}

/** A page has shared memory only if its server isolates it. What the editor trains, it trains in one thread. */
export class SharedArrayBuffer extends ArrayBuffer {
  declare resize: (byteLength: number) => void;

  grow(byteLength: number): void {
    this.resize(byteLength);
  }
}
