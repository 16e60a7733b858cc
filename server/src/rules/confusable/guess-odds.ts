// The ranker learned from slips put into news, where nearly every rare word in a familiar place is one. In other text two in
// five of its guesses at a real word were false. These weights are a logistic regression on 647 of them (model-labelled).
import { soundKey } from '../../lexicon/sound';
import type { Suspect } from '../../ranking/detector';
import { carelessness } from '../../rule-kit/doubt';
import type { DocumentFacts, Sentence } from '../../rule-kit/rule';
import { gainWith } from '../../rule-kit/word-classes';
import type { Cursor } from '../../syntax/cursor';
import { soundsTheSame } from './guesses';

/** Such slips are habits, and come wherever the other word fits. */
const SAME_SOUND = { base: -3, conviction: 0.21, printed: 0.32, finite: 0.53, perLetter: 0.33 };
/** A short word is one slip from a commoner one by chance. A lost last letter is the commonest true slip. */
const OTHER = {
  base: -0.65,
  ranker: 0.28,
  conviction: 0.1,
  gain: 0.09,
  informality: -0.54,
  short: -1.02,
  cutShort: 1.61,
  soundsAlike: -1.86,
  finite: 1.05,
};
const SHORT_WORD = 3;
const MOST_RANKER_ODDS = 6;

/** What is taken off for a word that only news makes rare, and for a ি that names and the Academy have in place of ী. */
const LIKELY_MEANT = 3;
const LEAST_ODDS = 1;
/** Guesses were right oftener in documents with many plain slips: from this carelessness on, its log adds so much to the odds. */
const CARELESS = { from: 2, weight: 3.5 };

/** The odds, as a natural log, that the ranker's first guess is right to doubt this word. */
function oddsOfGuess(sentence: Sentence, word: Cursor, suspect: Suspect): number {
  const { key } = word,
    { confidence, conviction = 0 } = suspect,
    [guess] = suspect.replacements,
    isFinite = Number(word.finite.length > 0);
  if (soundsTheSame(key, guess))
    return (
      SAME_SOUND.base +
      SAME_SOUND.conviction * conviction +
      SAME_SOUND.printed * sentence.word(key).edited +
      SAME_SOUND.finite * isFinite +
      SAME_SOUND.perLetter * key.length
    );
  return (
    OTHER.base +
    OTHER.ranker * Math.min(MOST_RANKER_ODDS, Math.log(confidence / (1 - confidence))) +
    OTHER.conviction * conviction +
    OTHER.gain * gainWith(sentence, word, guess) +
    OTHER.informality * (sentence.word(key).informal - sentence.word(key).edited) +
    OTHER.short * Number(key.length <= SHORT_WORD) +
    OTHER.cutShort * Number(guess.startsWith(key)) +
    OTHER.soundsAlike * Number(soundKey(key) === soundKey(guess)) +
    OTHER.finite * isFinite
  );
}

export function isProbableIn(sentence: Sentence, word: Cursor, suspect: Suspect): (document: DocumentFacts) => boolean {
  const isLikelyMeant = word.isIn('rare-in-news') || word.key === suspect.replacements[0].replaceAll('ী', 'ি');
  const odds = oddsOfGuess(sentence, word, suspect) - (isLikelyMeant ? LIKELY_MEANT : 0);
  return document =>
    odds + CARELESS.weight * Math.log(Math.max(1, carelessness(document) / CARELESS.from)) >= LEAST_ODDS;
}
