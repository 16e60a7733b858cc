import { printable } from '../text/printable';

export const EXIT = { clean: 0, findings: 1, trouble: 2 } as const;

export function warn(message: string): void {
  process.stderr.write(`bangla-lint: ${printable(message)}\n`);
}
