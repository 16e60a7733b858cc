// A wrong form is mended unseen only in the author's own present-day prose. Names, speech, verse and examples keep theirs.
import type { Block } from '../../formats/prose';
import { wordClass, type WordClassName } from '../../knowledge/word-classes';
import { isLoanword, listedMisspelling, type Misspelling } from '../../lexicon/listed';
import { analyseNoun } from '../../morphology/nouns';
import { isForeign } from '../../rule-kit/doubt';
import type { DocumentFacts, Proposal, Reporter, Sentence } from '../../rule-kit/rule';
import { isDialogue, isNarration } from '../../rule-kit/speech';
import { isAttested } from '../../rule-kit/word-classes';
import { type Cursor, wordsOf } from '../../syntax/cursor';
import { asPostposition } from '../../syntax/postpositions';
import { lazy } from '../../text/memo';

type Certainty = Pick<Proposal, 'certain' | 'certainIn'>;

const UNCERTAIN: Certainty = {};

const AS_WRITTEN_TAG = 'spelt-on-purpose';
const anyOf = (name: WordClassName): string => [...wordClass(name)].join('|');
const signOfPurpose = lazy(
  () => new RegExp(`${anyOf('about-spelling')}|(?:${anyOf('ends-old-verb')})(?![\\u0980-\\u09e3])`),
);

/** One block may show that its whole document is about spelling, or is an old one. */
export function tallySpellingOnPurpose({ text }: Pick<Block, 'text'>, reporter: Reporter): void {
  if (signOfPurpose().test(text)) reporter.tally(AS_WRITTEN_TAG);
}

const DETACHED_TAG = 'detached-ending';
const HABIT = 3;
/** In code units. */
const ONE_SYLLABLE = 2;

/** In code units. So short a word is one slip from many, so its neighbours must bear the answer out. */
const SHORT_WORD = 4;
/** Fewer words are a label, an example or a line of verse. */
const MIN_WORDS = 5;
/** In code units. Prose is wrapped at a greater width. */
const LINE_OF_VERSE = 45;
/** In words: how far a name reaches from the word that opens or closes it. */
const NAME_REACH = 3;
/** A document with a larger share of sadhu sentences is old, or quotes what is. */
const MAX_SADHU_SHARE = 0.03;
/** A form that edited text prints more often than this, beside its correction, is a name or a living variant. */
const MAX_PRINTED_SHARE = 0.1;

/** The words on one side, up to the first mark but an abbreviation's full stop. */
function phraseBeside(word: Cursor, side: 'previous' | 'next'): Cursor[] {
  const phrase: Cursor[] = [];
  for (let other = word[side]; !other.isEdge && phrase.length < NAME_REACH; other = other[side]) {
    if (other.kind === 'word') phrase.push(other);
    else if (other.isPunctuation && !(side === 'previous' && '.:'.includes(other.key))) break;
  }
  return phrase;
}

const isFormOf = (name: WordClassName, key: string): boolean =>
  analyseNoun(key).some(({ stem }) => wordClass(name).has(stem));

function mayBeInName(sentence: Sentence, word: Cursor, { rights: [right], isOld }: Misspelling): boolean {
  const isName = (other: Cursor): boolean => {
    if (other.kind !== 'word') return false;
    const { isInDictionary, isReal, misspelling } = sentence.word(other.key);
    return other.isIn('given-name') || !(isInDictionary || isReal || misspelling);
  };
  return (
    isFormOf('word-and-name', right) ||
    (isOld && isFormOf('closes-name', right)) ||
    phraseBeside(word, 'previous').some(other => other.isIn('opens-name')) ||
    phraseBeside(word, 'next').some(({ key }) => isFormOf('closes-name', key)) ||
    word.next.isIn('after-mention') ||
    [word.previous, word.next].some(isName) ||
    isForeign(sentence, word.at)
  );
}

function isPlainProse({ kind, text, tokens }: Sentence): boolean {
  const words = wordsOf(tokens).filter(word => word.kind === 'word');
  const lines = text.split('\n');
  return (
    kind === 'paragraph' &&
    tokens.at(-1)?.kind === 'end' &&
    (lines.length === 1 || lines.some(line => line.length > LINE_OF_VERSE)) &&
    words.length >= MIN_WORDS &&
    !words.some(word => word.isIn('only-in-verse') || word.isIn('poetic'))
  );
}

function isPresentDayProse(document: DocumentFacts): boolean {
  const sadhu = document.count('register:sadhu');
  return (
    document.register === 'cholito' &&
    // The second count changes with every sentence, and whatever asks for it is weighed again.
    (sadhu === 0 || sadhu <= MAX_SADHU_SHARE * document.count('register:cholito')) &&
    document.count(AS_WRITTEN_TAG) === 0 &&
    !isDialogue(document)
  );
}

/** The next mark closes a quotation, though the tokeniser saw none open, or parts a name from its ending. */
const QUOTATION_CLOSES = /^[^"'“”‘’]*(?:[”’]|(?<!\s)["'])/;

function inOwnWords(
  sentence: Sentence,
  word: Cursor,
  alsoIf: (document: DocumentFacts) => boolean = () => true,
): Certainty {
  if (word.quoted || QUOTATION_CLOSES.test(sentence.text.slice(word.start)) || !isPlainProse(sentence))
    return UNCERTAIN;
  const isTold = isNarration(sentence);
  return { certain: true, certainIn: document => isTold(document) && isPresentDayProse(document) && alsoIf(document) };
}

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
