import { addOne } from './add-one';
import { katz } from './katz';
import { kneserNey } from './kneser-ney';
import { unsmoothed } from './none';
import type { Smoothing } from './smoothing';
import { wittenBellBackoff } from './wbb';
import { wittenBell } from './witten-bell';

export const SMOOTHINGS = {
  'wbb': wittenBellBackoff,
  'witten-bell': wittenBell,
  'katz': katz,
  'add-one': addOne,
  'none': unsmoothed,
  'kneser-ney': kneserNey,
} satisfies Record<string, Smoothing>;
export type SmoothingName = keyof typeof SMOOTHINGS;
export const SMOOTHING_NAMES = Object.keys(SMOOTHINGS) as SmoothingName[];
