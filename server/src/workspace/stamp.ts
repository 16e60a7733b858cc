import { statSync } from 'node:fs';

/** Changes whenever one of the files is written, replaced, made or removed. */
export function stampOf(paths: readonly string[]): string {
  return paths
    .map(path => {
      try {
        const { ino, size, ctimeMs } = statSync(path, { throwIfNoEntry: false }) ?? {};
        return `${ino} ${size} ${ctimeMs}`;
      } catch {
        return 'unreadable';
      }
    })
    .join();
}
