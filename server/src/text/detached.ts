/** A copy, for keeping in a cache. A slice keeps its whole parent string alive, and each edit makes a new parent. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
