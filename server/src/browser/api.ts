import type * as api from '../api';
import { install } from './installed';

export type { Finding, Format, Options, Result } from '../api';

export type Linter = Pick<typeof api, 'check' | 'fix'>;

/** Gives the bytes of a file of the package, such as `models/words.bin`. */
export type ReadFile = (name: string) => Promise<ArrayBuffer | Uint8Array>;

function fetchFrom(folder: string | URL): ReadFile {
  return async name => {
    const response = await fetch(`${String(folder).replace(/\/$/, '')}/${name}`);
    if (!response.ok) throw new Error(`status ${response.status} from ${response.url}`);
    return response.arrayBuffer();
  };
}

let loading: Promise<Linter> | undefined;

/** Loads the models once, from the address of the package's folder or through a function. A failed call may be repeated. */
export function load(from: string | URL | ReadFile = new URL('../..', import.meta.url)): Promise<Linter> {
  const read = typeof from === 'function' ? from : fetchFrom(from);
  return (loading ??= install(async name => new Uint8Array(await read(name))).then(
    () => import('../api'),
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  ));
}
