import type { KeySlip } from './slip-search';

/** `sound` mixes up letters that sound alike, `phonetic` is typing by ear in Latin letters, `double` is two slips, and `split` a lost space. */
export const SLIPS = [
  'sound',
  'phonetic',
  'habitual',
  'dropped',
  'swapped',
  'added',
  'mistyped',
  'double',
  'split',
] as const satisfies readonly (KeySlip | string)[];
export type Slip = (typeof SLIPS)[number];

export interface Correction {
  readonly key: string;
  /** Its ids in the language model: two if it splits the word. */
  readonly ids: readonly number[];
  /** Minus the log chance of writing the word in place of this one. */
  readonly cost: number;
  /** How well established it is, as a log count in edited text. */
  readonly standing: number;
  readonly slip: Slip;
  /** It was put together from a stem and an ending, not found whole. */
  readonly isComposed?: boolean;
}

export const NO_CORRECTIONS: readonly Correction[] = [];

export const priorOf = ({ standing, cost }: Pick<Correction, 'standing' | 'cost'>): number => standing - cost;
