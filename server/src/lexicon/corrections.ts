import { finalEmphatic } from '../morphology/features';
import { analyseNoun, inflectNoun } from '../morphology/nouns';
import { analyseVerb } from '../morphology/verbs';
import type { Lexicon } from './lexicon';
import { PART_OF_SPEECH_BITS } from './lexicon-data';
import { MAX_SEARCHED_LENGTH, undoSlips } from './slip-search';
import { slipCost } from './slips';
import { soundHash, wordsWithSound } from './sound-index';
import { academyChoice, areDistinct } from './variants';
import type { Word, Words } from './word';

export interface Correction {
  readonly key: string;
  /** Its ids in the language model: two if it splits the word. */
  readonly ids: readonly number[];
  /** Minus the log chance of writing the word in place of this one. */
  readonly cost: number;
  /** How well established it is, as a log count in edited text. */
  readonly standing: number;
  readonly soundAlike: boolean;
  /** It was made by correcting the stem and inflecting again. */
  readonly inflected: boolean;
}

const MAX_CORRECTIONS = 6;
/** A word that edited text prints this often (a log count) is only ever a sound-alike's rival. */
const COMMON = Math.log(60);
/** Below this, edited text does not vouch for an inflected form, and its stem is looked at. */
const RARE = Math.log(6);
/** A correction must be able to explain a share of the word's occurrences that is at least e to the minus this. */
const MAX_DEFICIT = 11;
/** An inflected form is about this much rarer than its stem. */
const INFLECTION_COST = 3;
/** Sound-alike slips are always plausible, even those too rare to have been counted. */
const MAX_SOUND_SLIP_COST = 10;
const MAX_CONFUSION_COST = 6;
const MIN_VARIANT_COUNT = Math.log(12);
const MIN_VARIANT_SHARE = Math.log(0.08);
const VERB_VARIANT_COST = 2;
const MIN_STEM_LENGTH = 3;

/** Blogs hold many misspellings, so they count for little. */
function standingOf(lexicon: Lexicon, id: number): number {
  const listed = (lexicon.flags(id) & PART_OF_SPEECH_BITS) !== 0;
  return Math.log(Math.expm1(lexicon.count('edited', id)) + 0.05 * Math.expm1(lexicon.count('informal', id)) + (listed ? 1 : 0.2));
}

export const priorOf = ({ standing, cost }: Correction): number => standing - cost;

export function findCorrections(word: Word, words: Words): Correction[] {
  const { lexicon } = words;
  const { vocabulary, data } = lexicon;
  const found = new Map<string, Correction>();
  const offer = (correction: Correction): void => {
    const earlier = found.get(correction.key);
    if (correction.key === word.key || priorOf(correction) < word.edited - MAX_DEFICIT || isAcceptedVariant(word, correction, words)) return;
    if (!earlier || priorOf(correction) > priorOf(earlier)) found.set(correction.key, correction);
  };
  if (word.key.length > MAX_SEARCHED_LENGTH) return [];

  for (const id of wordsWithSound(data.sounds, soundHash(word.key))) {
    const standing = standingOf(lexicon, id);
    if (id === word.entry || standing < word.edited - MAX_DEFICIT / 2) continue;
    const key = vocabulary.wordOf(id);
    offer({ key, ids: [id], cost: Math.min(areDistinct(word.key, key) ? MAX_CONFUSION_COST : MAX_SOUND_SLIP_COST, slipCost(data.slips, word.key, key)), standing, soundAlike: true, inflected: false });
  }
  for (const { variety, standard: key } of analyseVerb(word.key)) {
    if (variety !== 'spelling') continue;
    const standing = Math.max(0, standingOf(lexicon, vocabulary.find(key)));
    offer({ key, ids: [vocabulary.idOf(key)], cost: VERB_VARIANT_COST, standing, soundAlike: true, inflected: false });
  }
  if (word.edited < COMMON) {
    undoSlips(word.key, data.slips, data.filter, (key, cost) => {
      const id = found.has(key) ? -1 : vocabulary.find(key);
      if (id >= 0) offer({ key, ids: [id], cost, standing: standingOf(lexicon, id), soundAlike: false, inflected: false });
    });
  }
  if (word.edited < RARE) correctStems(word, words, offer);
  const best = [...found.values()].sort((a, b) => priorOf(b) - priorOf(a)).slice(0, MAX_CORRECTIONS);
  return best.filter(({ key }) => !areFormsOfOneWord(word.key, key, lexicon));
}

/** Edited text has the last word: where it prints both spellings of one word (এখনো, এখনও), neither is an error. */
function isAcceptedVariant(word: Word, { key, ids, standing }: Correction, { clusters }: Words): boolean {
  if (areDistinct(word.key, key)) return false;
  // Whether to stress a word is the writer's choice.
  if ((finalEmphatic(key) && key.slice(0, -1) === word.key) || (finalEmphatic(word.key) && word.key.slice(0, -1) === key)) return true;
  if (word.edited < MIN_VARIANT_COUNT || word.edited - standing < MIN_VARIANT_SHARE) return false;
  return clusters[word.id] === clusters[ids[0]] || academyChoice(word.key, key) !== undefined || academyChoice(key, word.key) !== undefined;
}

/** Choosing among the right forms of one word is grammar, not spelling. */
function areFormsOfOneWord(written: string, other: string, lexicon: Lexicon): boolean {
  if (written[0] !== other[0] || areDistinct(written, other)) return false;
  const lemmas = (key: string): string[] => analyseVerb(key).flatMap(({ lemma, variety }) => (variety === 'cholito' || variety === 'sadhu' ? [lemma] : []));
  if (lemmas(written).some(lemma => lemmas(other).includes(lemma))) return true;
  const isGoodStem = (stem: string): boolean => stem.length >= MIN_STEM_LENGTH && stem !== written && lexicon.count('edited', lexicon.vocabulary.find(stem)) >= RARE;
  // One stray letter after a word (করারর, বছরর) also parses as an ending, so only a classifier or plural vouches for a form.
  return analyseNoun(written).some(({ stem, features }) => features.marker !== undefined && isGoodStem(stem) && analyseNoun(other).some(form => form.stem === stem));
}

function correctStems(word: Word, words: Words, offer: (correction: Correction) => void): void {
  for (const { stem: stemKey, features } of analyseNoun(word.key)) {
    if (stemKey.length < MIN_STEM_LENGTH || stemKey === word.key) continue;
    const stem = words.get(stemKey);
    const best = stem.corrections.at(0);
    if (!best || best.standing < stem.edited + 1) continue;
    const key = inflectNoun(best.key, features);
    offer({ ...best, key, ids: [words.lexicon.vocabulary.idOf(key)], standing: best.standing - INFLECTION_COST, inflected: true });
  }
}
