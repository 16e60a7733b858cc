// The editor can only write a whole file, whatever it holds by then. These keep that from undoing another's write.
import { areEqual } from './mirror';
import { mountedUri } from './mounts';
import { surroundings } from './surroundings';

interface Locks {
  request(name: string, work: () => Promise<void>): Promise<void>;
}

const queues = new Map<string, Promise<unknown>>();

/** Every file written so far, since its change may yet be undone. */
export const written = new Set<string>();

/** Web Locks reach the other tabs of a site. Node, and a page that is served without TLS, have none. */
export function exclusively(name: string, work: () => Promise<void>): Promise<void> {
  const locks = (globalThis as { navigator?: { locks?: Locks } }).navigator?.locks;
  const turn = (queues.get(name) ?? Promise.resolve()).then(() =>
    locks ? locks.request(`bangla-lint ${name}`, work) : work(),
  );
  queues.set(
    name,
    turn.catch(() => undefined),
  );
  return turn;
}

export function requireUri(path: string): string {
  const uri = mountedUri(path);
  if (uri === undefined) throw new Error('not a file that the editor can reach');
  return uri;
}

function change(path: string, work: (uri: string) => Promise<void>): Promise<void> {
  written.add(path);
  return exclusively(path, () => work(requireUri(path)).finally(() => surroundings.mirror.notice([path])));
}

export function append(path: string, bytes: Uint8Array): Promise<void> {
  const { editor } = surroundings;
  return change(path, async uri => {
    const now = await editor.read(uri);
    await editor.write(uri, new Uint8Array(Buffer.concat(now ? [now, bytes] : [bytes])));
  });
}

/**
 * Call in the same turn in which the file was read. The function that it gives replaces the file, or without bytes
 * removes it, and refuses if the file is no longer what the server saw.
 */
export function asLastSeen(path: string): (bytes?: Uint8Array) => Promise<void> {
  const { editor, mirror } = surroundings;
  const wasThere = mirror.typeOf(path) !== undefined,
    seen = mirror.fileAt(path)?.bytes;
  return bytes =>
    change(path, async uri => {
      const isThere = (await editor.stat(uri)) !== undefined;
      if (!isThere && !bytes) return;
      if (isThere && (!wasThere || (seen && !areEqual(seen, await editor.read(uri)))))
        throw new Error('changed meanwhile, so it was left as it is; try again');
      await (bytes ? editor.write(uri, bytes) : editor.remove(uri));
    });
}
