import type { Smoothing } from './smoothing';
import { wittenBellBackoff } from './wbb';

export const SMOOTHINGS = { wbb: wittenBellBackoff } satisfies Record<string, Smoothing>;
export type SmoothingName = keyof typeof SMOOTHINGS;
