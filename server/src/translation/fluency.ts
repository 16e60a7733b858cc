import type { LanguageModel } from '../ngram/language-model';
import { Reading } from '../ngram/reading';
import { tokenise } from '../text/sentences';

/** Set on the development sentences. Forgiving part of a word's rarity keeps the model from always taking the shortest draft. */
const WEIGHT = 0.2,
  RARITY_FORGIVEN = 0.6;

/** How much the n-gram model likes a Bangla draft. */
export function fluencyBy(language: LanguageModel): (text: string) => number {
  const reader = new Reading(language.views[0]);
  return text => {
    const reading = reader.read(tokenise(text).map(({ key }) => language.vocabulary.idOf(key)));
    let total = 0;
    for (let at = 0; at <= reading.length; at++) total += reading.forward(at) - RARITY_FORGIVEN * reading.unigram(at);
    return WEIGHT * total;
  };
}
