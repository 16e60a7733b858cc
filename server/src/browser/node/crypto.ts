// Web Crypto is asynchronous, and missing from a page that is served without TLS.
import { sha256 } from '@noble/hashes/sha2';

interface Hash {
  update(data: string | Uint8Array): Hash;
  digest(encoding?: BufferEncoding): Buffer | string;
}

export function createHash(algorithm: 'sha256'): Hash {
  const state = { sha256 }[algorithm].create();
  return {
    update(data) {
      state.update(data);
      return this;
    },
    digest(encoding) {
      const bytes = Buffer.from(state.digest());
      return encoding ? bytes.toString(encoding) : bytes;
    },
  };
}
