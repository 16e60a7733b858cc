import { type Pool, wordsIn } from '../../src/translation/candidates';
import { signsOf } from '../../src/translation/confidence';
import { countShared } from '../counts';
import { type Observation, regress } from './regression';

/** Set on the development parts. */
const RESTRAINT = { shrinkage: 15, leastUses: 3 };

/** The runs of three letters, without the vowel signs and marks that spellings differ in. */
function runsOf(text: string): string[] {
  const letters = ` ${wordsIn(text.normalize('NFC').replace(/[িীুূোঁ়্]/g, '')).join(' ')} `;
  return Array.from({ length: letters.length - 2 }, (_, at) => letters.slice(at, at + 3));
}

/** An F-score over letters. Unlike one over words it forgives করলো for করল, and half forgives another ending. */
export function closenessOf(draft: string, references: readonly string[]): number {
  const runs = runsOf(draft);
  return Math.max(
    ...references.map(runsOf).map(wanted => (2 * countShared(runs, wanted)) / (runs.length + wanted.length || 1)),
  );
}

/** What spoke for a draft, and how close it came to a translator's. */
export const outcomeOf = (pool: Pool, references: readonly string[]): Observation => ({
  signs: signsOf(pool),
  value: closenessOf(pool.candidates[0].text, references),
});

export const learnConfidence = (outcomes: readonly Observation[]): string => regress(outcomes, RESTRAINT);
