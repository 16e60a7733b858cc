import { PartOfSpeech } from '../../lexicon/lexicon-data';
import { wordClass } from '../../knowledge/word-classes';
import { isLoanword } from '../../lexicon/listed';
import { analyseNoun, attachEnding } from '../../morphology/nouns';
import { isPostpositionWord } from '../../syntax/postpositions';
import type { Cursor } from '../../syntax/cursor';
import { isVerb } from '../../syntax/words';

import type { Sentence } from '../../rule-kit/rule';
import { followsClosedWord } from './ending-or-word';
import { isHeadword, isListedNoun } from '../../rule-kit/word-classes';
import { tokensThat } from '../../rule-kit/sieve';

// The ranker judges endings that the corpus has seen joined. Most loanwords and names it has seen with no ending at all.

const LATIN_WORD = /^[A-Za-z][\w.'-]+$/;
const STARTS_WITH_VOWEL = /^[অ-ঔ]/;
const FINAL_HASANTA = /্$/;
const ONLY_SPACE = /^\s+$/;
const ENDS_IN_DIGIT = /\p{Nd}$/u;
/** As log counts. A word as common as the first is a conjunction or a particle, and one as rare as the second a name or a term. */
const GRAMMAR_WORD = Math.log(15_000),
  RARE_TERM = Math.log(30);
/** In tokens. */
const LET_US_REACH = 12;

const isInflected = ({ key, pronouns }: Cursor): boolean =>
  pronouns.length > 0 || analyseNoun(key).some(({ stem }) => stem !== key && isLoanword(stem));

function isBareNoun(sentence: Sentence, word: Cursor): boolean {
  const { key, finite, pronouns } = word;
  if (isLoanword(key)) return pronouns.length === 0 && finite.length === 0;
  return (
    sentence.facts(key).partsOfSpeech !== PartOfSpeech.particle &&
    finite.length === 0 &&
    pronouns.length === 0 &&
    !word.isIn('has-case-ending') &&
    !isPostpositionWord(word) &&
    sentence.word(key).edited < GRAMMAR_WORD
  );
}

const isInQuestion = (word: Cursor): boolean => word.later().at(-1)?.key === '?';

/** Whether an ending that is also a word is that word here. */
function standsAsWord(ending: Cursor): boolean {
  const { previous, next } = ending;
  if (ending.isIn('letter-name') && (previous.isIn('letter-name') || next.isIn('letter-name') || next.key === '-'))
    return true;
  if (ending.isIn('who')) return isInQuestion(ending);
  if (ending.isIn('ending-or-surviving')) return isVerb(next);

  if (ending.isIn('this-or-locative')) return next.isIn('after-this');
  return ending.isIn('plural-or-shot') && (next.isIn('after-shot') || previous.kind === 'number');
}

/** Whether নি is a note or "let us take", which joining would turn into a negative. */
function negatesNothing(ending: Cursor): boolean {
  const { previous } = ending;
  if (previous.isIn('note-of-scale') && previous.previous.isIn('note-of-scale')) return true;
  return previous.nonFinite.length > 0 && previous.earlier(LET_US_REACH).some(word => word.isIn('let-us'));
}

/** Whether what looks like an ending is beyond doubt a word of its own. */
export function isOwnWord(second: Cursor): boolean {
  const { key, previous, next } = second;
  // A doubled syllable (টা টা), "these people", and "than this".
  if (key === next.key || key === previous.key || second.isIn('never-an-ending')) return true;
  if (second.isIn('not-yet')) return negatesNothing(second);
  if (second.isIn('its-or-genitive') && next.isIn('after-this-one')) return true;
  // "Who" closes its clause in a question: ক্যাপ্টেন কে, জানো?
  if (second.isIn('who')) return (next.isPunctuation || next.isEnd) && isInQuestion(second);
  if (second.isIn('plural-or-utter'))
    return (
      next.isIn('after-utter') ||
      (next.kind === 'word' && !isVerb(next) && (isVerb(previous) || previous.isIn('has-case-ending')))
    );
  if (second.isIn('plural-or-grave')) return next.isIn('after-grave');
  if (second.isIn('blessing-after-name'))
    return second.isIn('plural-or-blessing') && (next.key === ':' || next.key === '.');
  const mayPoint = second.isIn('its-or-genitive') || second.isIn('this-or-locative');
  if (!mayPoint || previous.kind !== 'word' || isLoanword(previous.key)) return false;
  // A verb, or a word that has its ending already, takes none: জানাব এ লেখায়, ফাইলটি এর উৎস.
  return previous.surelyFinite || (previous.isIn('closes-noun') && isInflected(previous));
}

/** In code units. */
const ONE_SYLLABLE = 2;

/** A short noun keeps a hyphen before an ending with which it would spell another word: চা-টা, পা-টি, চা-র. */
export function withHyphenIfMistakable(sentence: Sentence, first: Cursor, joined: string): string {
  const { key, next: ending } = first;
  const isShortNoun =
    key.length <= ONE_SYLLABLE &&
    isListedNoun(sentence, key) &&
    first.pronouns.length === 0 &&
    !first.isIn('uninflected') &&
    !first.isIn('bare-number');
  const bare = [...wordClass('ending-that-makes-words')].find(start => ending.key.startsWith(start));
  return isShortNoun && bare !== undefined && isHeadword(sentence, key + bare) ? `${key}-${ending.key}` : joined;
}

export const possibleEndings = tokensThat(
  ({ key }) => wordClass('never-alone').has(key) || wordClass('also-a-word').has(key),
);

/** The word with the next one joined to it, if that is beyond doubt an ending. */
export function withEndingJoined(sentence: Sentence, first: Cursor): string | undefined {
  const { text } = sentence,
    second = first.next,
    neverAlone = second.isIn('never-alone');
  if (!neverAlone && (!second.isIn('also-a-word') || standsAsWord(second))) return undefined;
  if (isOwnWord(second) || followsClosedWord(sentence, second)) return undefined;
  if (!ONLY_SPACE.test(text.slice(first.end, second.start))) return undefined;
  const written = text.slice(first.start, first.end);
  // Code keeps its distance, and a word with an ending takes no second one.
  if (first.kind === 'foreign') return LATIN_WORD.test(written) ? `${written}-${second.key}` : undefined;

  if (first.kind === 'number')
    return ENDS_IN_DIGIT.test(written)
      ? written + (STARTS_WITH_VOWEL.test(second.key) ? '-' : '') + second.key
      : undefined;
  if (first.kind !== 'word' || !isBareNoun(sentence, first)) return undefined;
  const word = sentence.word(first.key),
    stem = word.misspelling?.rights[0] ?? first.key.replace(FINAL_HASANTA, '');
  // An everyday noun may be the subject before "its" or "this": পুলিশ এর আগে…
  const isTerm = word.isInDictionary
    ? isLoanword(first.key) && word.isListedAsRight
    : word.standing < RARE_TERM && !second.isIn('this-or-locative') && !second.next.isIn('after-its');
  if (!neverAlone && !isTerm) return undefined;
  return withHyphenIfMistakable(sentence, first, attachEnding(stem, second.key) ?? stem + second.key);
}
