import { printable } from '../text/printable';

export const EXIT = { clean: 0, findings: 1, trouble: 2 } as const;

export function warn(message: string): void {
  process.stderr.write(`bangla-lint: ${printable(message)}\n`);
}

/** "1 file", "2,000 files". Grouping by hand spares the start-up cost of Intl. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(?:\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;
}
