// What the corpus and the dictionary say of a word.
import { wordClass } from '../knowledge/word-classes';
import { PartOfSpeech } from '../lexicon/lexicon-data';
import { analyseNoun, isPlural, nounForms, type NounAnalysis } from '../morphology/nouns';
import type { Cursor } from '../syntax/cursor';
import { isPronoun, PLURAL_OF_PEOPLE, readWord } from '../syntax/words';
import type { Sentence } from './rule';

type Facts = Pick<Sentence, 'facts'>;

/** Uses in a million words of present-day text. */
export function modernRate(sentence: Facts, word: string): number {
  const { edited, informal } = sentence.facts(word);
  return (edited + informal) / 2;
}

/** How much likelier (natural log) the sentence is with this text in the word's place. */
export function gainWith(sentence: Sentence, { at }: Cursor, text: string): number {
  return sentence.gain(at, at + 1, text.split(' '));
}

/** Whether the corpus repeats these words in a row. */
export function isAttested(sentence: Sentence, ...keys: string[]): boolean {
  return sentence.attested(keys) === keys.length;
}

export function isHeadword(sentence: Facts, word: string): boolean {
  return sentence.facts(word).partsOfSpeech !== 0;
}

export function isListedNoun(sentence: Facts, word: string): boolean {
  return (sentence.facts(word).partsOfSpeech & PartOfSpeech.noun) !== 0;
}

export function isAdjective(sentence: Facts, word: string): boolean {
  const { partsOfSpeech } = sentence.facts(word);
  return partsOfSpeech === 0 ? wordClass('looks-adjective').has(word) : (partsOfSpeech & PartOfSpeech.adjective) !== 0;
}

/** The endings of the genitive, whose counts tell what kind of noun a stem is; and the letter that দের may take from a stem. */
export const OF_PEOPLE = 'দের';
const OF_THINGS = 'গুলোর',
  OF = 'র',
  DA = 'দ';

/** দের follows a stem, and not a noun that ends in দ, if the stem is so many times as common: ছাত্র, but not বিপ. */
const STEM_OVER_NOUN_IN_DA = 10;

/** Reads a word as a plural noun if the corpus knows its stem with another plural ending too, which ক্যামেরা and বিপদের fail. */
export function pluralNoun(sentence: Facts, word: string): NounAnalysis | undefined {
  if (isPronoun(readWord(word))) return undefined;
  const rate = (form: string): number => modernRate(sentence, form);
  const plurals = analyseNoun(word).filter(({ stem, features }) => {
    const { marker } = features;
    if (!isPlural(features) || wordClass('not-a-plural').has(stem + marker)) return false;
    if (rate(stem) === 0 || isPronoun(readWord(stem))) return false;
    if (marker !== PLURAL_OF_PEOPLE) return true;
    if (features.case === 'nominative') return rate(stem + OF_PEOPLE) > rate(word + OF);
    const hasNominative = nounForms(stem, { marker, case: 'nominative' }).some(form => rate(form) > 0);
    return hasNominative && rate(stem + DA) < rate(stem) / STEM_OVER_NOUN_IN_DA;
  });
  return plurals.sort((a, b) => rate(b.stem + OF_PEOPLE) - rate(a.stem + OF_PEOPLE)).at(0);
}

/** How common a person's দের is at least: in a million words, as a share of the bare noun, and beside গুলোর. */
const PERSON_PLURAL = { rate: 1, share: 1 / 40, overThings: 4 };

/** Only nouns for people make their plural with দের. */
export function isPersonNoun(sentence: Facts, stem: string): boolean {
  const rate = (ending: string): number => modernRate(sentence, stem + ending);
  const { rate: least, share, overThings } = PERSON_PLURAL;
  return rate(OF_PEOPLE) > Math.max(least, share * rate(''), overThings * rate(OF_THINGS), rate(DA));
}

/** Whether it is a plural for people or a definite person, with no case ending: ছাত্ররা, মেয়েটি. */
export function namesPeople(sentence: Facts, word: Cursor): boolean {
  if (word.key.endsWith(PLURAL_OF_PEOPLE)) return pluralNoun(sentence, word.key) !== undefined;
  const singular = word.isIn('looks-definite')
    ? analyseNoun(word.key).find(({ features }) => features.marker)
    : undefined;
  return singular !== undefined && isPersonNoun(sentence, singular.stem);
}
