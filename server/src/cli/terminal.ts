export const EXIT = { clean: 0, findings: 1, trouble: 2 } as const;

/** Keeps text from a document on one line, and keeps it from moving the cursor or reordering what is shown. */
export function printable(text: string): string {
  return text.replace(/\r\n|[\r\n\t\u2028\u2029]/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export function warn(message: string): void {
  process.stderr.write(`bangla-lint: ${printable(message)}\n`);
}

/** "1 file", "2,000 files". Grouping by hand spares the start-up cost of Intl. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(?:\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;
}
