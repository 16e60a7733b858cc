import { createHash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { bytesIfReadable } from '../../workspace/plain-bytes';

const CHECKSUM_BYTES = 32;

/** Keeps a value between the runs in one folder. It lies among the user's own files: in a project it would be committed, and could be forged. */
export class CacheFile<Value> {
  private readonly path: string;

  /** What another `program` wrote counts as damaged. */
  constructor(
    folder: string,
    private readonly program: string,
  ) {
    const name = createHash('sha256').update(folder).digest('hex').slice(0, 24);
    this.path = join(envPaths('bangla-lint', { suffix: '' }).cache, 'check', name);
  }

  /** Undefined if it is missing or damaged. */
  async read(): Promise<Value | undefined> {
    const { deserialize } = await import('node:v8');
    const bytes = bytesIfReadable(this.path);
    const content = bytes?.subarray(CHECKSUM_BYTES);
    return content && bytes?.subarray(0, CHECKSUM_BYTES).equals(this.checksumOf(content))
      ? deserialize(content)
      : undefined;
  }

  /** The checksum shows a write that was cut short, so nothing waits for the disk. */
  async write(value: Value): Promise<void> {
    const [{ serialize }, { default: writeFileAtomic }] = await Promise.all([
      import('node:v8'),
      import('write-file-atomic'),
    ]);
    const content = serialize(value);
    await mkdir(dirname(this.path), { recursive: true, mode: 0o700 });
    await writeFileAtomic(this.path, Buffer.concat([this.checksumOf(content), content]), { fsync: false, mode: 0o600 });
  }

  private checksumOf(content: Buffer): Buffer {
    return createHash('sha256').update(this.program).update(content).digest();
  }
}
