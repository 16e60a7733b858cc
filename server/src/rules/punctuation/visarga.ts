import { replacements, spanning } from '../../rule-kit/proposals';
import type { Reporter, Sentence } from '../../rule-kit/rule';
import { modernRate } from '../../rule-kit/word-classes';
import type { Cursor } from '../../syntax/cursor';
import { RARE, VISARGA, VISARGA_FOR_COLON } from './problem';

const CONFIDENCE = 0.8;

/** A title that the visarga has long abbreviated: ডাঃ, মোঃ. */
const ONE_SYLLABLE_WITH_VISARGA = /^.[ািুো]?ঃ$/;
const LONGEST_ABBREVIATION = 4;
const SANSKRIT_ENDING = /[ক-হাু]ঃ$/;
const OPENERS = ['(', '—', '…'];

/** The adverbs in -তঃ lead into a clause, and none is made of a participle in -িত or a noun in -াত. */
const NO_ADVERB = /..[িা]তঃ$/;
const ADVERB_ENDING = 'তঃ';

const keepsVisarga = (word: Cursor): boolean =>
  word.isIn('keeps-visarga') &&
  (word.isIn('visarga-all-the-same') || !NO_ADVERB.test(word.key)) &&
  !(word.key.endsWith(ADVERB_ENDING) && word.next.isEdge);

export function standsForColon(sentence: Sentence, word: Cursor): boolean {
  const { key, previous, next, at } = word;
  if (key === VISARGA) return !previous.isEdge && !word.quoted;
  // No other mark follows a colon.
  if (keepsVisarga(word) || ONE_SYLLABLE_WITH_VISARGA.test(key) || (next.isPunctuation && !OPENERS.includes(next.key)))
    return false;
  if (modernRate(sentence, key.slice(0, -1)) >= RARE) return true;
  // A rare word may be Sanskrit or an abbreviation, unless it is a label or leads into what follows.
  return key.length > LONGEST_ABBREVIATION && (next.isEdge || (at === 0 && !SANSKRIT_ENDING.test(key)));
}

export function checkVisarga(sentence: Sentence, word: Cursor, reporter: Reporter): void {
  if (!standsForColon(sentence, word)) return;
  const visarga = {
    start: word.key === VISARGA ? word.previous.end : word.end - 1,
    end: word.end + Number(sentence.text[word.end] === '-'),
  };
  reporter.propose({
    ...spanning(word),
    confidence: CONFIDENCE,
    fixes: replacements(visarga, [':']),
    message: VISARGA_FOR_COLON,
  });
}
