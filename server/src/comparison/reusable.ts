import { excerpt } from '../formats/block-views';
import type { Steps } from '../text/steps';
import { hasBangla } from '../text/script';
import type { TranslatedPair } from '../translation/memory';
import { MAX_CHARACTERS } from '../translation/refusals';
import { sidesOf } from './message';
import { type Pair, wholeOf } from './pair';
import { checkLiterals } from './rules/literal';
import { checkNegation } from './rules/negation';
import { checkNumbers } from './rules/number';
import { checkPlaceholders } from './rules/placeholder';

/** A pair without its place in a file. */
export type BarePair = TranslatedPair & Pick<Pair, 'flags'>;

const PAIRS_PER_STEP = 100;

export const barePairsOf = (pairs: readonly Pair[]): BarePair[] =>
  pairs.flatMap(({ source, value, flags, isExtraPart }) =>
    isExtraPart || !hasBangla(value.text) ? [] : { english: source, bangla: value.text, flags },
  );

/** It is judged as a string on its own, so a singular form may not leave out its number here. */
function isSound({ english, bangla, flags }: BarePair): boolean {
  const sides = sidesOf({ source: english, value: excerpt(bangla, wholeOf(bangla), 'fragment'), flags });
  return [checkPlaceholders, checkLiterals, checkNumbers, checkNegation].every(check => check(sides).length === 0);
}

/** Those that may be offered again. A draft that repeats one is not checked, and would spread its fault. */
export function* reusable(pairs: readonly BarePair[]): Steps<TranslatedPair[]> {
  const sound: TranslatedPair[] = [];
  for (const [at, pair] of pairs.entries()) {
    if (Math.max(pair.english.length, pair.bangla.length) <= MAX_CHARACTERS && isSound(pair)) sound.push(pair);
    if (at % PAIRS_PER_STEP === 0) yield;
  }
  return sound;
}
