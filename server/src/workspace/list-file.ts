import { appendFile, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';

/** One entry a line; blank lines and lines that start with # are passed over. */
export function parseList(text: string): string[] {
  return text.split(/[\r\n]+/).map(line => line.trim().normalize('NFC')).filter(line => line && !line.startsWith('#'));
}

/** Appending is a one-line diff, and needs no lock: two windows that add at once both land. */
export async function addToList(path: string, current: string, entry: string): Promise<void> {
  const entries = parseList(entry);
  if (entries.length !== 1) throw new Error(`${JSON.stringify(entry)} cannot be added: an entry is one line that does not start with #.`);
  if (parseList(current).includes(entries[0])) return;
  const lineEnd = current.includes('\r\n') ? '\r\n' : '\n';
  await mkdir(dirname(path), { recursive: true });
  await appendFile(path, (current && !current.endsWith('\n') ? lineEnd : '') + entries[0] + lineEnd);
}
