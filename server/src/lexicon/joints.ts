import { extendHash, joinHashes, mixHash } from './word-filter';

/*
 * Which letters follow each beginning of a word, and which stand before each end, as bits under the hash of that part.
 * A slip is mended only by a letter that can both follow what is before it and lead what is after it, and few can.
 */

const LETTER_BITS = 31;

export const letterBit = (code: number): number => 1 << (code % LETTER_BITS);

const cellOf = (joints: Int32Array, hash: number): number => mixHash(hash) >>> Math.clz32(joints.length - 1);

export const lettersAfter = (joints: Int32Array, head: number): number => joints[cellOf(joints, head)];
export const lettersBefore = (joints: Int32Array, tail: number): number => joints[cellOf(joints, ~tail)];

/** `cells` is a power of two. */
export function buildJoints(words: readonly string[], cells: number): Int32Array {
  const joints = new Int32Array(cells);
  for (const word of words)
    for (let length = 0, head = 0, tail = 0; length < word.length; length++) {
      const next = word.charCodeAt(length),
        previous = word.charCodeAt(word.length - 1 - length);
      joints[cellOf(joints, head)] |= letterBit(next);
      joints[cellOf(joints, ~tail)] |= letterBit(previous);
      head = extendHash(head, next);
      tail = joinHashes(previous, tail, length);
    }
  return joints;
}
