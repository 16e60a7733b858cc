import { wordClass } from '../../knowledge/word-classes';
import { PART_OF_SPEECH_BITS } from '../../lexicon/lexicon-data';
import { isLoanword } from '../../lexicon/listed';
import type { Word } from '../../lexicon/word';
import { joinHashes, MAX_SEARCHED_LENGTH, mayHold } from '../../lexicon/word-filter';
import { attachEnding } from '../../morphology/nouns';
import { analysePronoun } from '../../morphology/pronouns';
import { analyseVerb } from '../../morphology/verbs';
import type { Detector, Site } from '../detector';
import type { Evidence } from '../evidence';
import { CONTEXT_FEATURES, finiteness } from '../features';

const TOLD_APART = [...wordClass('told-apart')];
/** Edited text must write two words as one this many times as often, as a logarithm, as apart. */
const JOINED_DOMINANCE = Math.log(2.5);

/** As a log count. An ending this common on its own (ও, এই) is nearly always a word. */
const COMMON_WORD = Math.log(20_000);
/** Such a one is judged only if joining it loses no more than this. */
const MIN_GAIN = -1.5;

export interface JoiningSite extends Site {
  readonly first: Word;
  readonly second: Word;
  /** The two written as one. */
  readonly whole: Word;
}

function mayBeOneWord({ words, dictionary: { lexicon } }: Evidence, at: number): boolean {
  const [first, second] = [words[at], words[at + 1]];
  // Between two pronouns ও is "and".
  if (second.key === 'ও' && [at, at + 2].every(other => analysePronoun(words[other]?.key ?? '').length > 0))
    return false;
  if (second.isBound) return true;
  if (
    second.key.length > MAX_SEARCHED_LENGTH ||
    !mayHold(lexicon.data.filter, joinHashes(first.hash, second.hash, second.key.length))
  )
    return false;
  // Where edited text often writes the two apart (বেশির ভাগ), both ways are right.
  const whole = lexicon.vocabulary.find(first.key + second.key);
  return whole >= 0 && lexicon.count('edited', whole) > lexicon.count('editedApart', whole) + JOINED_DOMINANCE;
}

const timesApart = ({ evidence, whole }: JoiningSite): number =>
  evidence.dictionary.lexicon.count('editedApart', whole.entry);
const suits = ({ evidence: { vectors, ids } }: Site, at: number): number => vectors.listen(ids, at).suits(ids[at]);

/** Two words that should be one. */
export const joining: Detector<JoiningSite> = {
  siteAt(evidence, at) {
    const { tokens, words, dictionary } = evidence;
    if (at + 1 === tokens.length || !words[at + 1].isBangla || (!words[at].isBangla && tokens[at].kind !== 'number'))
      return undefined;
    if (!mayBeOneWord(evidence, at) || !evidence.isSpaced(at)) return undefined;
    const [first, second] = [words[at], words[at + 1]];
    const attached = second.isBound && tokens[at].kind === 'word' ? attachEnding(first.key, second.key) : undefined;
    const whole = attached ?? first.key + second.key;
    if (
      second.edited > COMMON_WORD &&
      evidence.byWord.gain(at, at + 2, [dictionary.lexicon.vocabulary.idOf(whole)]) < MIN_GAIN
    )
      return undefined;
    return { evidence, at, first, second, whole: dictionary.get(whole) };
  },
  features: {
    ...CONTEXT_FEATURES,
    wholeCount: ({ whole }) => whole.edited,
    wholeLeansToEditedText: ({ whole }) => whole.edited - whole.informal,
    timesApart,
    oftenerJoined: site => site.whole.edited - timesApart(site),
    wholePartsOfSpeech: ({ evidence, whole }) => evidence.dictionary.lexicon.flags(whole.entry) & PART_OF_SPEECH_BITS,
    wholeIsInDictionary: ({ whole }) => whole.isInDictionary,
    wholeIsVerb: ({ whole }) => analyseVerb(whole.key).length > 0,
    wholeBesideParts: ({ whole, first, second }) => whole.edited - Math.min(first.edited, second.edited),
    firstLength: ({ first }) => first.key.length,
    firstLeansToEditedText: ({ first }) => first.edited - first.informal,
    firstFiniteness: ({ first }) => finiteness(first.key),
    firstIsLoanword: ({ first }) => isLoanword(first.key),
    firstIsInDictionary: ({ first }) => first.isInDictionary,
    firstPartsOfSpeech: ({ evidence, first }) => evidence.dictionary.lexicon.flags(first.entry) & PART_OF_SPEECH_BITS,
    firstIsPronoun: ({ first }) => analysePronoun(first.key).length > 0,
    firstIsNumber: ({ evidence, at }) => evidence.tokens[at].kind === 'number',
    firstSuits: site => suits(site, site.at),
    secondLength: ({ second }) => second.key.length,
    secondLeansToEditedText: ({ second }) => second.edited - second.informal,
    secondIsEnding: ({ second }) => second.isBound,
    whichEnding: ({ second }) => TOLD_APART.indexOf(second.key),
    secondSuits: site => suits(site, site.at + 1),
    secondBackwardFit: ({ evidence: { byWord }, at }) => byWord.backward(at + 1) - byWord.unigram(at + 1),
    gain: ({ evidence, at, whole }) => evidence.byWord.gain(at, at + 2, [whole.id]),
    fitGain: ({ evidence, at, whole }) => evidence.byWord.fitGain(at, at + 2, [whole.id]),
    fitGainAmongEndings: ({ evidence, at, whole }) => evidence.byEnding.fitGain(at, at + 2, [whole.id]),
    fitGainAmongClusters: ({ evidence, at, whole }) => evidence.byCluster.fitGain(at, at + 2, [whole.id]),
    isBesideHyphen: ({ evidence: { words }, at }) => words[at + 2]?.key === '-' || words[at - 1]?.key === '-',
    // ও, কে and এর are words too: "and", "who" and "its".
    nextIsLikeFirst: ({
      evidence: {
        ids,
        dictionary: { clusters },
      },
      at,
    }) => clusters[ids[at + 2]] === clusters[ids[at]],
    nextFiniteness: ({ evidence: { words }, at }) => (words[at + 2]?.isBangla ? finiteness(words[at + 2].key) : -1),
  },
  suspicionAt({ evidence, at, second: { key: ending }, whole }) {
    // After digits, an ending that starts with a vowel takes a hyphen (২০২৪-এর), save for the ই of dates.
    const hyphen = /^[অ-ঔ]/.test(ending) && ending !== 'ই' ? '-' : '';
    const replacement =
      evidence.tokens[at].kind === 'number'
        ? evidence.written(at) + hyphen + ending
        : (whole.misspelling?.rights[0] ?? whole.key);
    return { kind: 'detached', from: at, to: at + 2, replacements: [replacement] };
  },
};
