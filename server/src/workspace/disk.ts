// Handing a call to Node's threads takes far longer than reading a small file, and a project has thousands.
import { readFileSync, type Stats, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';

const SMALL_BYTES = 2 ** 20;

/** It waits a turn, so that a loop over files holds up no request. */
export const entryAt = (path: string): Promise<Stats> => nextTurn().then(() => statSync(path));

export const readRegularFile = async (path: string, size: number): Promise<Buffer> =>
  size <= SMALL_BYTES ? readFileSync(path) : readFile(path);
