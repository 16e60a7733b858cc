// Dialect has no settled spelling and endless forms, most of them one letter from a standard word.
import { type DocumentFacts, type Reporter, type Sentence, WORDS_TAG } from './rule';
import { isNarration } from './speech';
import { nonStandardWords } from './standard-forms';

const DIALECT_TAG = 'dialect:spoken';
/** Below this confidence, a dialect form may be a name. */
const LIKELY = 0.7;
/** With so many quoted sentences in dialect, and one in every so many words, all the characters of a story may speak it. */
const LEAST_SENTENCES = 2,
  WORDS_PER_SENTENCE = 600;

const dialectWordsIn = (sentence: Sentence): { readonly at: number; readonly quoted: boolean }[] =>
  nonStandardWords(sentence).flatMap(({ marking, confidence, word }) =>
    marking === 'dialect' && confidence >= LIKELY && !word.isIn('not-dialect') ? word : [],
  );

export function tallyDialectSpeech(sentence: Sentence, reporter: Reporter): void {
  if (dialectWordsIn(sentence).some(({ quoted }) => quoted)) reporter.tally(DIALECT_TAG);
}

function quotesDialect(document: DocumentFacts): boolean {
  const sentences = document.count(DIALECT_TAG);
  return sentences >= LEAST_SENTENCES && sentences * WORDS_PER_SENTENCE >= document.count(WORDS_TAG);
}

/** Whether a word is spoken by someone who speaks dialect. */
export function isInDialectSpeech(sentence: Sentence, at: number): (document: DocumentFacts) => boolean {
  const { quoted } = sentence.tokens[at],
    isTold = isNarration(sentence);
  const isAmongDialect = dialectWordsIn(sentence).some(word => word.quoted === quoted);
  return document => (quoted || !isTold(document)) && (isAmongDialect || quotesDialect(document));
}
