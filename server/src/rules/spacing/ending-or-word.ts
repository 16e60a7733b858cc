// এর and এ are endings, and also "its" and "this". The ranker cannot tell which from a bare sentence.
import { PartOfSpeech } from '../../lexicon/lexicon-data';
import { analyseNoun } from '../../morphology/nouns';
import { type DocumentFacts, type Sentence, WORDS_TAG } from '../../rule-kit/rule';
import { isHeadword, isListedNoun, OF_PEOPLE } from '../../rule-kit/word-classes';
import type { Cursor } from '../../syntax/cursor';
import { isPostpositionWord } from '../../syntax/postpositions';
import { isPronoun } from '../../syntax/words';

/** Tallied for each detached ending that is beyond doubt. */
export const PLAIN_ENDING_TAG = 'plainly-detached';
/** A writer who sets endings apart shows it within so many words. */
const WORDS_TO_SHOW_HABIT = 300;
const SURE = 0.85;

const mayBeLocative = (sentence: Sentence, key: string): boolean =>
  !isHeadword(sentence, key) &&
  analyseNoun(key).some(({ stem, features }) => features.case === 'locative' && sentence.word(stem).isReal);

/** A noun in a case takes no other, and a verb or a particle none at all: ইতিহাসে এর প্রমাণ নেই. */
export function followsClosedWord(sentence: Sentence, ending: Cursor): boolean {
  const { key } = ending.previous;
  if (ending.isIn('counter-or-meal')) return ending.previous.isIn('has-case-ending') || mayBeLocative(sentence, key);
  if (!ending.isIn('also-a-word') || ending.previous.kind !== 'word') return false;
  if (ending.previous.isIn('has-case-ending')) return !(key.endsWith(OF_PEOPLE) && ending.isIn('who'));
  const { partsOfSpeech } = sentence.facts(key);
  const isParticle = partsOfSpeech !== 0 && (partsOfSpeech & ~(PartOfSpeech.particle | PartOfSpeech.adverb)) === 0;
  if (
    (isParticle && !isPronoun(ending.previous) && !sentence.word(key).isListedAsRight) ||
    ending.previous.surelyFinite
  )
    return true;
  const isInCase = analyseNoun(key).some(
    ({ stem, features }) => features.case === 'locative' && isListedNoun(sentence, stem),
  );
  return isInCase && !isHeadword(sentence, key) && !sentence.word(key).isListedAsRight;
}

/** With no postposition after it, such a word is an ending only from a writer who sets others apart too: কৃষক এর সুবিধা পাবেন. */
export function isEndingIn(ending: Cursor, confidence: number): (document: DocumentFacts) => boolean {
  const mayPoint = ending.isIn('its-or-genitive') || ending.isIn('this-or-locative');
  const isPlain = !mayPoint || confidence >= SURE || isPostpositionWord(ending.next);
  return document => isPlain || document.count(PLAIN_ENDING_TAG) > 0 || document.count(WORDS_TAG) < WORDS_TO_SHOW_HABIT;
}
