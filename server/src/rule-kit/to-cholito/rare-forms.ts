// Forms that are too rare for the corpus to vouch for, or whose stem the morphology lacks.
import { wordTable } from '../../knowledge/word-tables';
import { analyseVerb, conjugate, type VerbAnalysis } from '../../morphology/verbs';
import type { Cursor } from '../../syntax/cursor';
import { markingOf } from '../../syntax/markings';
import { isPronoun, NOT, readWord } from '../../syntax/words';
import type { Sentence } from '../rule';
import { isHeadword, modernRate } from '../word-classes';

/** Uses in a million words of edited text, above which a word is something else as well: দলিলে, টাঙ্গাইল. */
const RARE = 1;
const SADHU_ENDING = /[িই](?:য়া|ত|ল|ব)/;
const CAUSATIVE = /^(.{2,})াই(.+)$/;
/** Calcutta speech runs না on as নে: জানিনে. */
const RUN_ON_NEGATION = /^(.+(?:[িই]|িস))নে$/;

const CAUSATIVE_LEMMA = 'ানো';
/** A regular verb, with its two sadhu stems. */
const MODEL_VERB = { root: 'কর', stem: 'করি', causative: 'করাই' };

/** What an ending is, read on that verb. */
const readEnding = (stem: string, ending: string): VerbAnalysis | undefined =>
  analyseVerb(stem + ending).find(({ variety, standard }) => variety === 'sadhu' && standard !== stem + ending);

function withOldStem(key: string): string | undefined {
  for (let cut = key.length - 1; cut > 1; cut--) {
    const lemma = wordTable('old-verb-stems').get(key.slice(0, cut))?.[0];
    const features = lemma === undefined ? undefined : readEnding(MODEL_VERB.stem, key.slice(cut));
    if (lemma && features) return conjugate(lemma, features);
  }
  return undefined;
}

/** শোনাইল has the vowel of its cholito verb, and the verb of ঝাঁটাইয়া is not listed. */
function causative(sentence: Sentence, key: string): string | undefined {
  const [, root, ending] = CAUSATIVE.exec(key) ?? [];
  const features = root ? readEnding(MODEL_VERB.causative, ending) : undefined;
  if (!features) return undefined;
  const guess = features.standard.replace(MODEL_VERB.root, root);
  return conjugate(root + CAUSATIVE_LEMMA, features) ?? (modernRate(sentence, guess) > 0 ? guess : undefined);
}

function runOnNegation(key: string): string | undefined {
  const verb = RUN_ON_NEGATION.exec(key)?.[1];
  const reading = verb === undefined ? undefined : readWord(verb).finite.at(0);
  return reading && `${reading.standard} ${NOT}`;
}

export function rareForm(sentence: Sentence, word: Cursor): string | undefined {
  const { key } = word;
  if (sentence.facts(key).edited >= RARE || word.isIn('also-a-participle')) return undefined;
  const { marking, counterparts } = markingOf(key);
  if (marking === 'sadhu') return isPronoun(word) || SADHU_ENDING.test(key) ? counterparts.at(0) : undefined;
  if (analyseVerb(key).length > 0 || isHeadword(sentence, key)) return undefined;
  return withOldStem(key) ?? causative(sentence, key) ?? runOnNegation(key);
}
