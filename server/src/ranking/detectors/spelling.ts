import { NAME } from '../../lexicon/lexicon-data';
import { isInflectedLoanword } from '../../lexicon/listed';
import { differingMiddles } from '../../lexicon/slips';
import { academyChoice, areDistinct } from '../../lexicon/variants';
import type { Word, Words } from '../../lexicon/word';
import { standardVerbSpelling } from '../../morphology/verbs';
import { NOT, readWord } from '../../syntax/words';
import { HASANTA } from '../../text/script';
import type { Detector, Suspicion, SuspicionKind } from '../detector';
import type { Evidence } from '../evidence';
import { fitOf, fitThatConvicts } from '../habits';
import { possibleSlips } from '../slip-odds';
import { SPELLING_FEATURES, type SpellingSite } from './spelling-features';
import { weigh, type Weighed } from './weigh';

/** Blogs use a spelling widely if it has this share, as a logarithm, of the standard one's count. */
const WIDESPREAD = Math.log(0.2);
/** A fix that is this much less likely than the best is not offered. */
const MAX_SCORE_GAP = 5;
/** The least score that is worth judging: for a word that the corpus lacks, one that it has, and one that is right in itself. */
const LEAST_SCORES = { unknown: -16, known: -7.5, real: -6 };
/** A known word that fits this well on its two sides together is where it belongs. */
const GOOD_FIT = 3;

const MIN_PART_LENGTH = 4;

function isCompound(key: string, words: Words): boolean {
  const isWord = (part: string): boolean => words.lexicon.vocabulary.find(part) >= 0 && words.get(part).isInDictionary;
  for (let cut = MIN_PART_LENGTH; cut <= key.length - MIN_PART_LENGTH; cut++)
    if (isWord(key.slice(0, cut)) && isWord(key.slice(cut))) return true;
  return false;
}

/** The corpus is mostly news, so a name in it outweighs a loanword by more than it should. */
const LOANWORD_ADVANTAGE = 3;

function withLoanwordFirst(word: Word, weighed: Weighed[], words: Words): Weighed[] {
  if (word.isInDictionary || weighed.length < 2 || words.get(weighed[0].correction.key).isInDictionary) return weighed;
  const loanword = weighed.find(
    ({ score, correction }) => score > weighed[0].score - LOANWORD_ADVANTAGE && isInflectedLoanword(correction.key),
  );
  return loanword ? [loanword, ...weighed.filter(other => other !== loanword)] : weighed;
}

/** As a log. A name that reads as a verb and না (হাসিনা) is printed oftener whole. */
const PRINTED_APART = 2;

function isRunOnNegation(word: Word, { lexicon }: Words): boolean {
  return (
    readWord(word.key).negated !== undefined && lexicon.count('editedApart', word.entry) > word.edited + PRINTED_APART
  );
}

/** Any other fix of করেনা would lose its "not", unless another follows. */
function withNegationKept({ words, dictionary }: Evidence, at: number, weighed: Weighed[]): Weighed[] {
  const split = weighed.find(({ correction }) => correction.slip === 'split');
  return split && isRunOnNegation(words[at], dictionary) && words[at + 1]?.key !== NOT
    ? [split, ...weighed.filter(other => other !== split)]
    : weighed;
}

function siteAt(evidence: Evidence, at: number): SpellingSite | undefined {
  const { byWord, dictionary } = evidence,
    word = evidence.words[at],
    { isConfused } = word;
  if (word.isListedAsRight && !isConfused) return undefined;
  if (word.misspelling || word.isOtherVariety) return undefined;
  const isWellPlaced =
    word.isReal &&
    byWord.fit(at) + byWord.fit(at + 1) > GOOD_FIT &&
    Math.min(byWord.matched(at), byWord.matched(at + 1)) > 1;
  if (isWellPlaced && !isConfused) return undefined;
  const least = LEAST_SCORES[word.isReal ? 'real' : word.entry < 0 ? 'unknown' : 'known'];
  const weighed = withNegationKept(evidence, at, withLoanwordFirst(word, weigh(evidence, at, least), dictionary)),
    [best] = weighed;
  if (!best || best.score < least) return undefined;
  // A label or a heading gives too little context to tell one right word from another that does not sound like it.
  if (word.isReal && best.correction.slip !== 'sound' && evidence.tokens.at(-1)?.kind !== 'end') return undefined;
  if (word.isReal && evidence.words.length === 1) return undefined;
  // Compounds are made freely, and a long one is two slips from another by chance.
  if (best.correction.slip === 'double' && isCompound(word.key, dictionary)) return undefined;
  // সাজান is a right command where it ends its clause, and an old spelling of সাজানো only before a noun.
  if (
    best.correction.key === `${word.key}ো` &&
    readWord(word.key).surelyFinite &&
    !evidence.words[at + 1]?.isBangla &&
    !standardVerbSpelling(word.key)
  )
    return undefined;
  const [written, intended] = differingMiddles(word.key, best.correction.key);
  return {
    evidence,
    at,
    word,
    weighed,
    best,
    meant: dictionary.get(best.correction.key.split(' ')[0]),
    written,
    intended,
  };
}

/** Whether the Academy's reform replaced this spelling, as opposed to its having always been wrong (উন্নয়ণ, সহযোগীতা). */
function isReformed(word: Word, right: Word, { lexicon }: Words): boolean {
  const choice = academyChoice(word.key, right.key);
  if (choice === undefined || word.entry < 0 || /ী(?:তা|ত্ব)/.test(word.key)) return false;
  const wasInUse =
    lexicon.flags(word.entry) !== 0 ||
    lexicon.count('sadhu', word.entry) > 1 ||
    word.informal > right.informal + WIDESPREAD;
  return wasInUse || (choice !== 'dentalN' && choice !== 'shortVowel');
}

function kindOf({ word, meant, best, evidence: { dictionary } }: SpellingSite): SuspicionKind {
  if (best.correction.slip === 'split') return 'run-together';
  const isOtherWord =
    best.correction.slip !== 'sound' ||
    areDistinct(word.key, meant.key) ||
    dictionary.clusters[word.id] !== dictionary.clusters[meant.id];
  if (word.isReal && isOtherWord) return 'confused';
  return isReformed(word, meant, dictionary) ? 'non-standard' : 'misspelt';
}

function suspicionAt(site: SpellingSite): Suspicion {
  const { evidence, at, word, weighed, best, meant } = site;
  const inStandardSpelling = (key: string): string => {
    const { misspelling, isInDictionary } = evidence.dictionary.get(key);
    return misspelling?.rights[0] ?? (isInDictionary ? key : (standardVerbSpelling(key) ?? key));
  };
  const likely = weighed.filter(({ score }) => score > best.score - MAX_SCORE_GAP);
  const replacements = [
    ...new Set(likely.map(({ correction }) => correction.key.split(' ').map(inStandardSpelling).join(' '))),
  ];
  return {
    kind: kindOf(site),
    from: at,
    to: at + 1,
    replacements,
    conviction: fitOf(meant, evidence, at) - fitThatConvicts(word, meant),
  };
}

const BY_RULE_CONFIDENCE = 0.75;
const MIN_LOANWORD_LENGTH = 5;
/** A long word is seldom one slip from a loanword by chance, so less need speak for it. */
const LONG_LOANWORD = 8;
const LEAST_LOANWORD_SCORES = { short: -1.5, long: -5.5 };
/** As a log count. A word that edited text prints this often is a name or a word of its own. */
const PRINTED = Math.log(6);

/** As written and intended letters. An English s is written either way. */
const OTHER_CONSONANT = /^(?!স জ|জ স)[ক-হ]\u09bc? [ক-হ]\u09bc?$/;

/** Loanwords are misspelt by ear. Another consonant or one more last letter makes another English word or a name: প্লাটা, ক্যাজুয়ালি. */
function spellsOtherWord({ word, best: { correction }, written, intended }: SpellingSite): boolean {
  if (correction.slip === 'sound' || correction.slip === 'phonetic') return false;
  return word.key.startsWith(correction.key) ? written !== HASANTA : OTHER_CONSONANT.test(`${written} ${intended}`);
}

/** The trees have learned from unedited documentation to let loanwords be, but the table has every accepted spelling. */
function isMisspeltLoanword(site: SpellingSite): boolean {
  const { word, meant, best, evidence } = site;
  return (
    !word.isInDictionary &&
    word.key.length >= MIN_LOANWORD_LENGTH &&
    word.edited < PRINTED &&
    best.score > LEAST_LOANWORD_SCORES[word.key.length < LONG_LOANWORD ? 'short' : 'long'] &&
    best.correction.slip !== 'double' &&
    best.correction.slip !== 'split' &&
    isInflectedLoanword(meant.key) &&
    !spellsOtherWord(site) &&
    !(evidence.dictionary.lexicon.flagsOf(word.key) & NAME)
  );
}

const splitsNegation = ({ word, best, evidence }: SpellingSite): boolean =>
  best.correction.slip === 'split' && isRunOnNegation(word, evidence.dictionary);

/** An unfamiliar word that stands for another, or for two. */
export const spelling: Detector<SpellingSite> = {
  doubt: 0.03,
  leastConfidence: site => (isMisspeltLoanword(site) || splitsNegation(site) ? BY_RULE_CONFIDENCE : 0),
  siteAt: (evidence, at) =>
    possibleSlips(evidence)[at] && !evidence.words[at].isReal ? siteAt(evidence, at) : undefined,
  features: SPELLING_FEATURES,
  suspicionAt,
};

/** The same for a familiar word, where only the context can tell. It is ranked apart, as such errors are far rarer. */
export const confusion: Detector<SpellingSite> = {
  siteAt: (evidence, at) =>
    possibleSlips(evidence)[at] && evidence.words[at].isReal ? siteAt(evidence, at) : undefined,
  features: SPELLING_FEATURES,
  suspicionAt,
};
