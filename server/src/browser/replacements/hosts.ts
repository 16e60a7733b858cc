import { transfer } from 'comlink';
import type { Host } from '../../threads/hosts';
import { openChannel, type Places } from '../contract';
import { installed } from '../installed';
import type { MirrorContents } from '../mirror';
import { asInNode } from '../node/worker-threads';
import { surroundings } from '../surroundings';

/** A thread starts with a copy of what its parent has, so nothing is downloaded again. */
export interface Inheritance {
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly places: Places;
  readonly contents: MirrorContents;
}

export function startThread(): Host {
  const { editor, places, mirror } = surroundings;
  const [near, far] = openChannel(),
    host = asInNode(near),
    id = Math.random();
  const inheritance: Inheritance = { files: installed, places, contents: mirror.contents };
  editor
    .runThread(id, inheritance, transfer(far, [far]))
    .then(
      () => host.emit('exit'),
      (error: unknown) => host.emit('error', error),
    )
    .finally(() => near.close());
  return Object.assign(host, { terminate: () => editor.stopThread(id) }) as Host;
}

export const startLeanThread = startThread;
