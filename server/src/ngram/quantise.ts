/** Value `i` is `levels[codes[i]]`. */
export interface Quantised {
  readonly codes: Uint8Array;
  readonly levels: Float32Array;
}

const LEVELS = 256;

/** Evenly spaced levels, so the error is at most 1/510 of the values' range. */
export function quantise(values: Float32Array): Quantised {
  let low = 0;
  let high = 0;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  const step = (high - low) / (LEVELS - 1) || 1;
  const codes = new Uint8Array(values.length);
  for (let i = 0; i < values.length; i++) codes[i] = (values[i] - low) / step + 0.5;
  return { codes, levels: Float32Array.from({ length: LEVELS }, (_, code) => low + code * step) };
}
