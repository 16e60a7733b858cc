import { type Correction, priorOf } from '../lexicon/correction';
import { needsWiderSearch } from '../lexicon/corrections';
import type { Word, Words } from '../lexicon/word';
import { readWord } from '../syntax/words';
import { rememberLast } from '../text/memo';
import type { Evidence } from './evidence';

// Searching for corrections is the dearest step of a check, and most words are far likelier than any that they could be a slip for.

const STEPS_PER_UNIT = 4;
const LEAST_CODE = -128,
  GREATEST_CODE = 127;
const WORD_FIT_WEIGHT = 0.5;
const CLUSTER_FIT_WEIGHT = 0.3;
/** Of the slips of the finger that make a familiar word, and that the ranker finds in held-out text, 29 in 30 lie above this. */
const LEAST_ODDS = -6.5;
/** The ranker has other evidence for a sound-alike, and for a word that is not familiar. */
const ALLOWANCE = 1.5;

function codeOf(word: Word): number {
  // Such a word's corrections depend on the lists, which change without a rebuild.
  if (!word.isBangla || needsWiderSearch(word)) return GREATEST_CODE;
  // Blogs run না on so often that it fits well.
  if (word.split && readWord(word.key).negated) return GREATEST_CODE;
  const allowedFor = (correction: Correction): number =>
    priorOf(correction) + (correction.slip === 'sound' || !word.isReal ? ALLOWANCE : 0);
  const best = Math.max(...[...word.corrections, ...(word.split ? [word.split] : [])].map(allowedFor));
  return Math.min(GREATEST_CODE, Math.max(LEAST_CODE, Math.ceil((best - word.standing) * STEPS_PER_UNIT)));
}

/** For each word of the lexicon, the log odds that it is a slip for its likeliest correction, out of context. */
export function buildSlipOdds(words: Words): Int8Array {
  const { vocabulary } = words.lexicon;
  return Int8Array.from({ length: vocabulary.size }, (_, id) => codeOf(words.get(vocabulary.wordOf(id))));
}

function mayBeSlip({ words, slipOdds, byWord, byCluster }: Evidence, at: number): boolean {
  const { entry } = words[at];
  if (entry < 0) return true;
  const fit =
    WORD_FIT_WEIGHT * (byWord.fit(at) + byWord.fit(at + 1)) +
    CLUSTER_FIT_WEIGHT * (byCluster.fit(at) + byCluster.fit(at + 1));
  return slipOdds[entry] / STEPS_PER_UNIT - fit > LEAST_ODDS;
}

/** For each token, false if it is no word or fits its place too well for any correction to win. A single letter is an initial or a call. */
export const possibleSlips = rememberLast(
  (evidence: Evidence): readonly boolean[] =>
    evidence.words.map(
      (word, at) => word.isBangla && word.key.length > 1 && (word.isConfused || mayBeSlip(evidence, at)),
    ),
  ({ words }) => words,
);
