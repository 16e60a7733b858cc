import { createHash } from 'node:crypto';

/** `head` has no line break. */
export function digestOf(head: string, bytes: Uint8Array = new Uint8Array()): string {
  return createHash('sha256').update(`${head}\n`).update(bytes).digest('base64');
}
