import { type Correction, priorOf } from '../../lexicon/correction';
import type { Word } from '../../lexicon/word';
import { choiceOf, cuesAt, preferenceFor } from '../company';
import type { Evidence } from '../evidence';

/** A correction in its context. */
export interface Weighed {
  readonly correction: Correction;
  /** The noisy channel's log odds for it against the word as written. */
  readonly score: number;
  /** How much better it fits, among words and among clusters. */
  readonly gain: number;
  readonly gainAmongClusters: number;
  /** How much more the company weights favour it; 0 where they know nothing. */
  readonly preference: number;
  /** How much better the word vectors find it suited. */
  readonly suitability: number;
}

const WORD_VIEW_WEIGHT = 0.6;
const CLUSTER_VIEW_WEIGHT = 0.35;
const VECTOR_WEIGHT = 0.45;
const COMPANY_WEIGHT = 0.6;
/** The other models seldom make up for more than this. */
const MAX_LATER_GAIN = 3.5;

/** The corrections that may come to this score, best first. The costly models are asked only about those. */
export function weigh(evidence: Evidence, at: number, leastScore: number): Weighed[] {
  const { byWord, byCluster, ids, dictionary, companyWeights } = evidence;
  const word: Word = evidence.words[at],
    { standing, split } = word;
  const weighed: Weighed[] = [];
  let ownSuitability: number | undefined, cues: number[] | undefined;
  for (const correction of split ? [...word.corrections, split] : word.corrections) {
    const gain = byWord.fitGain(at, at + 1, correction.ids),
      isSoundAlike = correction.slip === 'sound' && word.isReal;
    const first = priorOf(correction) - standing + WORD_VIEW_WEIGHT * gain;
    if (first + (isSoundAlike ? 2 : 1) * MAX_LATER_GAIN < leastScore) continue;
    const [id] = correction.ids,
      gainAmongClusters = byCluster.fitGain(at, at + 1, correction.ids);
    ownSuitability ??= evidence.vectors.listen(ids, at).suits(word.id);
    const suitability = correction.slip === 'split' ? 0 : evidence.vectors.suits(id) - ownSuitability;
    let preference = 0;
    if (isSoundAlike) {
      cues ??= cuesAt(ids, at, dictionary.clusters);
      preference = preferenceFor(companyWeights, choiceOf(id, correction.key), choiceOf(word.id, word.key), cues);
    }
    const score =
      first + CLUSTER_VIEW_WEIGHT * gainAmongClusters + VECTOR_WEIGHT * suitability + COMPANY_WEIGHT * preference;
    weighed.push({ correction, score, gain, gainAmongClusters, preference, suitability });
  }
  return weighed.sort((a, b) => b.score - a.score);
}
