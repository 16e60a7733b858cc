import { buf } from 'crc-32';
import { constants as pakoConstants, type DeflateFunctionOptions, deflateRaw, Inflate } from 'pako';

export const constants = { ...pakoConstants, Z_MIN_CHUNK: 64 };

export function deflateRawSync(bytes: Uint8Array, options: DeflateFunctionOptions): Uint8Array {
  return deflateRaw(bytes, options);
}

export function inflateRawSync(bytes: Uint8Array, { maxOutputLength }: { maxOutputLength: number }): Uint8Array {
  const plain = new Uint8Array(maxOutputLength),
    inflater = new Inflate({ raw: true });
  let length = 0;
  // Throws as soon as there is more than fits.
  inflater.onData = chunk => {
    plain.set(chunk as Uint8Array, length);
    length += chunk.byteLength;
  };
  inflater.onEnd = status => {
    if (status !== constants.Z_OK) throw new Error('not DEFLATE data');
  };
  inflater.push(bytes, true);
  return plain.subarray(0, length);
}

export default { crc32: (bytes: Uint8Array): number => buf(bytes) >>> 0 };
