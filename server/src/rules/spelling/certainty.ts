// Which misspellings and detached endings have one possible answer, and so may be mended unseen.
import { wordClass } from '../../knowledge/word-classes';
import { isLoanword, listedMisspelling, type Misspelling } from '../../lexicon/listed';
import { analyseNoun } from '../../morphology/nouns';
import type { Reporter, Sentence } from '../../rule-kit/rule';
import { isAttested } from '../../rule-kit/word-classes';
import { type Cursor, wordsOf } from '../../syntax/cursor';
import { asPostposition } from '../../syntax/postpositions';
import { type Certainty, inOwnWords, UNCERTAIN } from './own-words';
import { mayBeInName } from './part-of-name';

const DETACHED_TAG = 'detached-ending';
/** So many detached endings in a document are its writer's habit. */
const HABIT = 3;
/** In code units. */
const ONE_SYLLABLE = 2;

/** In code units. So short a word is one slip from many, so its neighbours must bear the answer out. */
const SHORT_WORD = 4;
/** A form that edited text prints more often than this, beside its correction, is a name or a living variant. */
const MAX_PRINTED_SHARE = 0.1;

/** Whether nothing but the list's one answer can have been meant. */
function hasOneAnswer(sentence: Sentence, word: Cursor, { rights, isExact }: Misspelling): boolean {
  const { key, previous, next } = word,
    [right] = rights;
  // What is derived from a rule of spelling, or from a part of a compound, is a guess.
  const stem = analyseNoun(key).find(({ stem }) => listedMisspelling(stem))?.stem;
  if (rights.length > 1 || stem === undefined || wordClass('has-another-reading').has(stem)) return false;
  if (stem !== key && sentence.word(right).entry < 0) return false;
  // Half of an echo word need be no word: উথাল-পাথাল.
  if (previous.key === '-' || next.key === '-') return false;
  // Beside its correction, a wrong form is an example.
  if (sentence.tokens.some(token => token.key === right)) return false;
  if (word.finite.some(({ variety }) => variety === 'cholito')) return false;
  if (sentence.facts(key).edited > MAX_PRINTED_SHARE * sentence.facts(right).edited) return false;
  const { isHeadword, corrections } = sentence.word(key);
  if (corrections.length > 0 && corrections[0].key !== right) return false;
  const liesNearOtherWords = isExact || isHeadword || stem.length <= SHORT_WORD;
  return (
    !liesNearOtherWords ||
    (previous.kind === 'word' && isAttested(sentence, previous.key, right)) ||
    (!next.isEdge && isAttested(sentence, right, next.key))
  );
}

/** For the listed misspelling at a token. */
export function certaintyOfListed(sentence: Sentence, at: number, listed: Misspelling): Certainty {
  const word = wordsOf(sentence.tokens)[at];
  return hasOneAnswer(sentence, word, listed) && !mayBeInName(sentence, word, listed)
    ? inOwnWords(sentence, word)
    : UNCERTAIN;
}

/** For joining the next word to this one. After a Latin word or a number, a hyphen is as right as none. */
export function certaintyOfEnding(sentence: Sentence, word: Cursor, joined: string, reporter: Reporter): Certainty {
  if (word.kind !== 'word') return UNCERTAIN;
  reporter.tally(DETACHED_TAG);
  const ending = word.next,
    { isInDictionary, misspelling } = sentence.word(word.key);
  // Joined, they may spell another word: চা টা, ফ্লো এর.
  const readsOtherwise = word.key.length <= ONE_SYLLABLE || isLoanword(joined) || sentence.word(joined).isHeadword;
  if (!isInDictionary || misspelling || readsOtherwise || ending.next.isEnd) return UNCERTAIN;
  if (ending.isIn('sure-ending')) return inOwnWords(sentence, word);
  return ending.isIn('sure-before-postposition') && asPostposition(ending.next)
    ? inOwnWords(sentence, word, document => document.count(DETACHED_TAG) >= HABIT)
    : UNCERTAIN;
}
