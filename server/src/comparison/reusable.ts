import { excerpt } from '../formats/block-views';
import { lazy } from '../text/memo';
import { hasBangla } from '../text/script';
import type { TranslatedPair } from '../translation/memory';
import { MAX_CHARACTERS } from '../translation/refusals';
import { sidesOf } from './message';
import { type Pair, wholeOf } from './pair';
import { checkLiterals } from './rules/literal';
import { checkNegation } from './rules/negation';
import { checkNumbers } from './rules/number';
import { checkPlaceholders } from './rules/placeholder';

/** It is judged as a string on its own, so a singular form may not leave out its number here. */
function hasFault(english: string, bangla: string, flags: Pair['flags']): boolean {
  const sides = sidesOf({ source: english, value: excerpt(bangla, wholeOf(bangla), 'fragment'), flags });
  return [checkPlaceholders, checkLiterals, checkNumbers, checkNegation].some(check => check(sides).length > 0);
}

/** For a translation memory. A draft that repeats a pair is not checked, so each pair can tell whether it has a fault. */
export const reusable = (pairs: readonly Pair[]): TranslatedPair[] =>
  pairs.flatMap(({ source: english, value: { text: bangla }, flags, isExtraPart }) =>
    isExtraPart || !hasBangla(bangla) || Math.max(english.length, bangla.length) > MAX_CHARACTERS
      ? []
      : { english, bangla, isFaulty: lazy(() => hasFault(english, bangla, flags)) },
  );
