import type { Misspelling } from '../../lexicon/listed';
import { readWord } from '../../syntax/words';
import type { Sentence } from '../../rule-kit/rule';

export const LISTED_CONFIDENCE = 0.98;

/** The listed misspelling at a token. One that also spells a verb is that verb where it ends a command: বইটি কেনো। */
export function listedAt(sentence: Sentence, at: number): Misspelling | undefined {
  const { key, misspelling } = sentence.words[at];
  if (!misspelling?.isExact) return misspelling;
  const endsSentence = sentence.tokens[at + 1]?.key === '।';
  const isCommand =
    endsSentence && readWord(key).finite.some(({ form, variety }) => form === 'imperative' && variety === 'cholito');
  return isCommand ? undefined : misspelling;
}
