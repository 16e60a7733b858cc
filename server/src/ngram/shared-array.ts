/** Node 20 has these, but the ES2023 types do not. */
interface GrowableBuffer extends SharedArrayBuffer {
  grow(byteLength: number): void;
}
type GrowableConstructor = new (byteLength: number, options: { maxByteLength: number }) => GrowableBuffer;

const BYTES = Uint32Array.BYTES_PER_ELEMENT;

/** Shared memory that grows in place, so that joining large arrays never holds a second copy. */
export class SharedArray {
  private readonly buffer: GrowableBuffer;

  /** `capacity` costs address space only. */
  constructor(capacity: number) {
    this.buffer = new (SharedArrayBuffer as unknown as GrowableConstructor)(0, { maxByteLength: capacity * BYTES });
  }

  get length(): number {
    return this.buffer.byteLength / BYTES;
  }

  /** With a fixed length, the view is as quick as any other. */
  get values(): Uint32Array {
    return new Uint32Array(this.buffer, 0, this.length);
  }

  append(values: Uint32Array): void {
    const { length } = this;
    this.buffer.grow((length + values.length) * BYTES);
    this.values.set(values, length);
  }
}
