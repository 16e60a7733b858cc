import { SLIPS } from '../../lexicon/correction';
import type { Lexicon } from '../../lexicon/lexicon';
import { LISTED, NAME, PART_OF_SPEECH_BITS } from '../../lexicon/lexicon-data';

import { areDistinct } from '../../lexicon/variants';
import type { Word } from '../../lexicon/word';
import { analyseNoun } from '../../morphology/nouns';
import { analyseVerb } from '../../morphology/verbs';
import { markingOf } from '../../syntax/markings';
import { memoise } from '../../text/memo';
import { type Features, NO_EVIDENCE, type Site } from '../detector';
import { CONTEXT_FEATURES } from '../features';
import type { Weighed } from './weigh';

export interface SpellingSite extends Site {
  readonly word: Word;
  /** Best first. */
  readonly weighed: readonly Weighed[];
  readonly best: Weighed;
  /** The best correction, or its first word. */
  readonly meant: Word;
  /** The letters that differ. */
  readonly written: string;
  readonly intended: string;
}

/** Slips whose kind matters beyond their cost, as written and intended letters. */
const LETTER_PAIRS = [
  /^ি ী$/,
  /^ী ি$/,
  /^ [োও]$/,
  /^ো $/,
  /ঁ/,
  /^(?:ন ণ|ণ ন)$/,
  /^[সশষ] [সশষ]$/,
  /^(?:র ড়|ড় র)$/,
  /^(?:ই য়|য় ই)$/,
  /^[ুূ] [ুূ]$/,
  /্/,
  /^ [া-ৌ]$/,
  /^[া-ৌ] $/,
  /^[া-ৌ] [া-ৌ]$/,
  /^ /,
  / $/,
];

const letterPairOf = memoise(letters => LETTER_PAIRS.findIndex(pair => pair.test(letters)));

const lexiconOf = ({ evidence }: Site): Lexicon => evidence.dictionary.lexicon;
const countIn =
  (tally: 'technical' | 'classic' | 'sadhu' | 'documents') =>
  (site: SpellingSite): number =>
    lexiconOf(site).count(tally, site.word.entry);
const clusterOf = ({ evidence }: Site, word: Word | undefined): number => evidence.dictionary.clusters[word?.id ?? 0];
const unlistedShareOf = (site: Site, word: Word | undefined): number =>
  lexiconOf(site).data.unlistedShares[clusterOf(site, word)];
const neighbour = ({ evidence, at }: Site, step: number): Word | undefined => evidence.words[at + step];
const stemsOf = ({ key }: Word): string[] =>
  analyseNoun(key).flatMap(({ stem }) => (stem !== key && stem.length > 1 ? [stem] : []));
const stemStanding = (site: Site, word: Word): number =>
  Math.max(NO_EVIDENCE, ...stemsOf(word).map(stem => lexiconOf(site).standing(lexiconOf(site).vocabulary.find(stem))));

/** The lesser standing of the two words that it splits into best: compounds are made freely. */
function compoundStanding(site: SpellingSite): number {
  const { key } = site.word,
    lexicon = lexiconOf(site),
    { vocabulary } = lexicon;
  let best = NO_EVIDENCE;
  for (let cut = 3; cut <= key.length - 3 && site.word.edited < 3; cut++) {
    const head = key[cut] >= 'অ' && key[cut] <= 'হ' ? vocabulary.find(key.slice(0, cut)) : -1;
    if (head >= 0)
      best = Math.max(best, Math.min(lexicon.standing(head), lexicon.standing(vocabulary.find(key.slice(cut)))));
  }
  return best;
}

/** 2 for two forms of one verb, 1 for two forms of one noun. */
function kinship({ word, meant }: SpellingSite): number {
  if (analyseVerb(word.key).some(({ lemma }) => analyseVerb(meant.key).some(other => other.lemma === lemma))) return 2;
  return Number(
    analyseNoun(word.key).some(
      ({ stem }) => stem.length > 2 && analyseNoun(meant.key).some(other => other.stem === stem),
    ),
  );
}

const NEAR_EDGE = 2;
const VARIETIES = ['neutral', 'cholito', 'sadhu', 'dialect'];

export const SPELLING_FEATURES: Features<SpellingSite> = {
  ...CONTEXT_FEATURES,
  // Errors are injected by the sentence, so its length would teach that words in long ones are seldom wrong.
  tokensBefore: ({ at }) => Math.min(NEAR_EDGE, at),
  tokensAfter: ({ evidence, at }) => Math.min(NEAR_EDGE, evidence.words.length - at - 1),

  score: ({ best }) => best.score,
  scoreForItsLetters: site =>
    site.best.score - (site.word.entry < 0 ? 0.5 * lexiconOf(site).shape(site.word.key).total : 0),
  leadOverSecond: ({ weighed: [best, second] }) => (second ? best.score - second.score : -NO_EVIDENCE),
  corrections: ({ word }) => word.corrections.length,
  fitGain: ({ best }) => best.gain,
  fitGainAmongClusters: ({ best }) => best.gainAmongClusters,
  fitGainAmongEndings: ({ evidence, at, best }) => evidence.byEnding.fitGain(at, at + 1, best.correction.ids),
  meantFit: ({ evidence: { byWord, language }, at, meant }) =>
    byWord.predict(at, meant.id) - language.table.unigram(meant.id),
  meantFitWithNext: ({ evidence: { byWord }, at, best }) => best.gain + byWord.fit(at) + byWord.fit(at + 1),
  suitability: ({ best }) => best.suitability,
  preference: ({ best }) => best.preference,
  companyOdds: ({ best, word }) =>
    best.preference === 0 ? NO_EVIDENCE : best.preference + best.correction.standing - word.standing,

  slip: ({ best }) => SLIPS.indexOf(best.correction.slip),
  cost: ({ best }) => best.correction.cost,
  letterPair: ({ written, intended }) => letterPairOf(`${written} ${intended}`),
  keepsFirstLetter: ({ word, meant }) => word.key[0] === meant.key[0],
  keepsLastLetter: ({ word, best }) => word.key.at(-1) === best.correction.key.at(-1),
  kinship,
  areDistinct: ({ word, meant }) => areDistinct(word.key, meant.key),
  sameCluster: site => site.word.entry >= 0 && clusterOf(site, site.word) === clusterOf(site, site.meant),

  length: ({ word }) => word.key.length,
  standing: ({ word }) => word.standing,
  countInEditedText: ({ word }) => word.edited,
  countInBlogs: ({ word }) => word.informal,
  countInTechnicalText: countIn('technical'),
  countInClassics: countIn('classic'),
  countInSadhu: countIn('sadhu'),
  documents: countIn('documents'),
  spread: site => countIn('documents')(site) - Math.max(site.word.edited, site.word.informal),
  partsOfSpeech: site => lexiconOf(site).flagsOf(site.word.key) & PART_OF_SPEECH_BITS,
  isInLargeList: site => lexiconOf(site).flagsOf(site.word.key) & LISTED,
  isName: site => [site.word.key, ...stemsOf(site.word)].some(key => lexiconOf(site).flagsOf(key) & NAME),
  isInDictionary: ({ word }) => word.isInDictionary,
  isVerbForm: ({ word }) => analyseVerb(word.key).length > 0,
  variety: ({ word }) => VARIETIES.indexOf(markingOf(word.key).marking),
  stemStanding: site => stemStanding(site, site.word),
  compoundStanding,
  letterScore: site => lexiconOf(site).shape(site.word.key).total / (site.word.key.length + 1),
  worstLetter: site => lexiconOf(site).shape(site.word.key).worst,
  letterGain: site =>
    lexiconOf(site).shape(site.best.correction.key.replace(' ', '')).total - lexiconOf(site).shape(site.word.key).total,
  timesApart: site => lexiconOf(site).count('editedApart', site.word.entry) - site.word.edited,
  isRepeatedInSentence: ({ evidence, word, at }) =>
    evidence.words.some((other, index) => other === word && index !== at),

  meantStanding: ({ best }) => best.correction.standing,
  meantDominance: ({ best, word }) => best.correction.standing - word.standing,
  meantDominanceInBlogs: ({ meant, word }) => meant.informal - word.informal,
  blogsLeanToWord: ({ meant, word }) => word.informal - word.edited - (meant.informal - meant.edited),
  meantIsInDictionary: ({ meant }) => meant.isInDictionary,
  meantIsListed: ({ meant }) => meant.isListedAsRight,
  meantCountInTechnicalText: site => lexiconOf(site).count('technical', site.meant.entry),
  meantIsName: site => lexiconOf(site).flags(site.meant.entry) & NAME,
  meantIsComposed: ({ best }) => best.correction.isComposed === true,
  meantAmongNames: site => unlistedShareOf(site, site.meant),

  // Names come in runs of rare words, beside hyphens and after titles.
  previousAmongNames: site => unlistedShareOf(site, neighbour(site, -1)),
  nextAmongNames: site => unlistedShareOf(site, neighbour(site, 1)),
  previousCount: site => neighbour(site, -1)?.edited ?? NO_EVIDENCE,
  nextCount: site => neighbour(site, 1)?.edited ?? NO_EVIDENCE,
  neighboursOutOfDictionary: site =>
    [-1, 1].filter(step => neighbour(site, step)?.isBangla && !neighbour(site, step)?.isInDictionary).length,
  isBesideHyphen: site => neighbour(site, -1)?.key === '-' || neighbour(site, 1)?.key === '-',
};
