/** Node 20 has these, but the ES2023 types do not. */
interface GrowableBuffer extends SharedArrayBuffer {
  grow(byteLength: number): void;
}
const GrowableBuffer = SharedArrayBuffer as unknown as new (byteLength: number, options: { maxByteLength: number }) => GrowableBuffer;

const BYTES = Uint32Array.BYTES_PER_ELEMENT;
const MAX_TOKENS = 2 ** 29;

/** Joins the tokens of a corpus's parts in shared memory that grows in place, so that no second copy is ever held. */
export class TokenStore {
  private readonly buffer: GrowableBuffer;
  private readonly early = new Map<number, Uint32Array>();
  private next = 0;

  /** `capacity` costs address space only. */
  constructor(private readonly capacity: number) {
    this.capacity = Math.min(capacity, MAX_TOKENS);
    this.buffer = new GrowableBuffer(0, { maxByteLength: this.capacity * BYTES });
  }

  /** With a fixed length, the view is as quick as any other. */
  get tokens(): Uint32Array {
    return new Uint32Array(this.buffer, 0, this.buffer.byteLength / BYTES);
  }

  /** Parts may come in any order. */
  add(index: number, tokens: Uint32Array): void {
    this.early.set(index, tokens);
    for (let part; (part = this.early.get(this.next)); this.early.delete(this.next++)) {
      const length = this.buffer.byteLength / BYTES;
      if (length + part.length > this.capacity) throw new Error(this.capacity === MAX_TOKENS ? `The corpus has more than ${MAX_TOKENS} tokens.` : 'A file grew while it was being read.');
      this.buffer.grow((length + part.length) * BYTES);
      this.tokens.set(part, length);
    }
  }
}
