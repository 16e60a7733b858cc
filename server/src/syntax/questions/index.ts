import type { Cursor } from '../cursor';
import { asksOpenly } from './open';
import { type Asking, type Question, questionAround } from './question';
import { asksWithKi, asksWithNaki } from './yes-no';

export interface Asked extends Question {
  readonly asking: Exclude<Asking, 'no'>;
}

/** A কার on the road, কারা কর্তৃপক্ষ and the name কাদের only look like question words. */
const isQuestionWord = (word: Cursor): boolean =>
  word.isIn('question-word') &&
  !(word.isIn('question-word-or-a-few') && word.previous.isIn('before-a-few')) &&
  // Before anything but a measure, কয় is "says".
  !(word.isIn('how-many-or-says') && !word.next.isIn('asked-amount')) &&
  !(
    word.isIn('question-word-or-noun') &&
    (word.previous.isIn('before-false-question-word') || word.next.isIn('after-false-question-word'))
  );

function askingOf(question: Question): Asking {
  const { asker, previous } = question;
  if (asker.isIn('question-word-or-hearsay')) return asksWithNaki(question);
  // A কি that opens the sentence is written for কী.
  if (asker.isIn('whether') && previous) return asksWithKi(question);
  // আর কী shrugs.
  return previous?.isIn('and-or-more') && asker.next.isEnd ? 'no' : asksOpenly(question);
}

/** The question that a sentence's words make, whatever its end mark. Undefined if they surely make none. */
export function questionIn(words: readonly Cursor[]): Asked | undefined {
  const asker = words.find(isQuestionWord),
    last = words.at(-1);
  const question = asker && last && questionAround(asker, last.kind === 'end' ? last : last.next);
  const asking = question ? askingOf(question) : 'no';
  return question && asking !== 'no' ? { ...question, asking } : undefined;
}
