import { analyseVerb } from '../../morphology/verbs';
import { memoiseByObject } from '../../text/memo';
import { tokenise } from '../../text/sentences';
import type { HouseStyle } from '../rule';
import { TermIndex } from './terms';

/** What a match leads to. A preferred term has no replacement: it is listed so that a term to avoid is not found inside it. */
interface Replacement {
  readonly term?: string;
  /** An inflected form of a short term may well be another word, as কলে is to কল. */
  readonly isDistinctive?: boolean;
  /** The replacement is itself a term to avoid. */
  readonly isContested?: boolean;
}

const DISTINCTIVE_LENGTH = 5;
const indexOf = memoiseByObject(buildIndex);

function endsInVerb(term: string): boolean {
  const word = tokenise(term).at(-1)?.key ?? '';
  return analyseVerb(word).some(({ lemma }) => lemma === word);
}

function buildIndex(preferredTerms: HouseStyle['preferredTerms']): TermIndex<Replacement> {
  const index = new TermIndex<Replacement>();
  const terms = new Map(
    Object.entries(preferredTerms).map(([avoid, use]) => [avoid.normalize('NFC').trim(), use.normalize('NFC').trim()]),
  );
  for (const [avoid, term] of terms) {
    const isVerb = endsInVerb(avoid) && endsInVerb(term);
    if (avoid !== term)
      index.add(
        avoid,
        { term, isDistinctive: !isVerb && avoid.length >= DISTINCTIVE_LENGTH, isContested: terms.has(term) },
        { isVerb },
      );
    if (!terms.has(term)) index.add(term, {}, { isVerb });
  }
  return index;
}

export function preferredTermsOf({ preferredTerms }: HouseStyle): TermIndex<Replacement> {
  const index = indexOf(preferredTerms);
  return index;
}
