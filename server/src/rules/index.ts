import type { Rule } from './rule';
import { unlikelySentence } from './unlikely-sentence';

export const RULES: readonly Rule[] = [
  unlikelySentence,
];
