import { newQuestion, type Word } from '../lexicon/word';
import { type Cursor, wordsOf } from '../syntax/cursor';
import type { Sentence } from './rule';

/** What a sentence knows of words apart from their places. */
export type Lexical = Pick<Sentence, 'facts' | 'word'>;

const NONE: readonly Cursor[] = [];

/**
 * Most words are nothing to most rules. This gives a sentence's tokens that pass a test of their key alone,
 * and asks once for each key, however often it stands. Call it at the top of a module.
 */
export function tokensThat(test: (word: Word, lexicon: Lexical) => boolean): (sentence: Sentence) => readonly Cursor[] {
  const question = newQuestion();
  return sentence => {
    const { words } = sentence;
    let found: Cursor[] | undefined;
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      if (word.answerTo(question) ?? word.answer(question, test(word, sentence)))
        (found ??= []).push(wordsOf(sentence.tokens)[at]);
    }
    return found ?? NONE;
  };
}
