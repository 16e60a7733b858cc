// The ways in load this once a file has a source.
export { Comparer } from './comparer';
export type { Comparison } from './comparison';
export { PairReader } from './pairing';
export { reusable } from './reusable';
export { type Elsewhere, type Wording, type Wordings, wordingsOf } from './rules/inconsistent';
