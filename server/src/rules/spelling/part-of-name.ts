import { wordClass, type WordClassName } from '../../knowledge/word-classes';
import type { Misspelling } from '../../lexicon/listed';
import { analyseNoun } from '../../morphology/nouns';
import { isForeign } from '../../rule-kit/doubt';
import type { Sentence } from '../../rule-kit/rule';
import type { Cursor } from '../../syntax/cursor';

/** In words: how far a name reaches from the word that opens or closes it. */
const NAME_REACH = 3;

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

/** Whether a listed misspelling may be a name, a part of one, or a word that is being talked about. */
export function mayBeInName(sentence: Sentence, word: Cursor, { rights: [right], isOld }: Misspelling): boolean {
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
