/** Where two states of a list differ: from `start`, up to `oldEnd` in the one and `newEnd` in the other. */
export interface Splice {
  readonly start: number;
  readonly oldEnd: number;
  readonly newEnd: number;
}

export function spliceBetween<Item>(old: readonly Item[], now: readonly Item[]): Splice {
  let [start, oldEnd, newEnd] = [0, old.length, now.length];
  while (start < oldEnd && start < newEnd && old[start] === now[start]) start++;
  for (; start < oldEnd && start < newEnd && old[oldEnd - 1] === now[newEnd - 1]; oldEnd--) newEnd--;
  return { start, oldEnd, newEnd };
}

/** Brings up to date a list that runs beside the old state. */
export const spliced = <Item>(
  old: readonly Item[],
  { start, oldEnd }: Omit<Splice, 'newEnd'>,
  added: readonly Item[],
): Item[] => old.slice(0, start).concat(added, old.slice(oldEnd));
