import type { Vectors } from '../ranking/word-vectors';

const MOST = 127;

/** The nearest whole number that a signed byte holds. */
export function toByte(value: number): number {
  return Math.max(-MOST, Math.min(MOST, Math.round(value)));
}

/** The few largest values are clipped, so that the rest keep their precision. */
export function inBytes({ values }: Vectors): Vectors {
  const sizes = Float32Array.from(values, Math.abs).sort();
  const scale = sizes[Math.floor(0.9999 * sizes.length)] / MOST;
  return { scale, values: Int8Array.from(values, value => toByte(value / scale)) };
}
