// Finding headwords in translated text, for the project's memory and for learning.
import { analyseNoun } from '../morphology/nouns';
import { analyseVerb, type VerbAnalysis } from '../morphology/verbs';
import { readWord } from '../syntax/words';
import { tokenise } from '../text/sentences';

/** After a noun these make a verb of it, and after a verb these only complete it. */
export const LIGHT_VERBS: readonly string[] = ['করা', 'দেওয়া', 'নেওয়া', 'হওয়া'];
const VECTOR_VERBS = ['ফেলা', 'নেওয়া', 'দেওয়া', 'যাওয়া', 'রাখা'];

export const banglaWordsOf = (text: string): string[] =>
  tokenise(text)
    .filter(({ kind }) => kind === 'word')
    .map(({ key }) => key);

/** Not those that a noun shares: মান is seldom a command, and নামে seldom a verb. */
function readingsAsVerb(word: string): VerbAnalysis[] {
  const { finite, nonFinite, bareStem } = readWord(word);
  return bareStem
    ? []
    : [...finite, ...nonFinite].filter(
        ({ variety, person, emphatic }) => variety === 'cholito' && person !== 'intimate' && !emphatic,
      );
}

export function verbLemma(word = ''): string | undefined {
  const lemmas = readingsAsVerb(word).map(({ lemma }) => lemma);
  return lemmas.find(lemma => LIGHT_VERBS.includes(lemma)) ?? lemmas.at(0);
}

/** A short stem is more likely another word than this one without its ending. */
export const stemAmong = (seen: ReadonlySet<string>, word: string): string =>
  verbLemma(word) ?? analyseNoun(word).findLast(({ stem }) => stem.length > 2 && seen.has(stem))?.stem ?? word;

/** The verb that starts at a word: সেভ করা, মুছে ফেলা or খোলা. */
export function verbAt(words: readonly string[], at: number): string | undefined {
  const [own, next = ''] = [verbLemma(words[at]), verbLemma(words[at + 1])];
  if (!own) return LIGHT_VERBS.includes(next) ? `${words[at]} ${next}` : undefined;
  if (LIGHT_VERBS.includes(own)) return undefined;
  const isJoined = VECTOR_VERBS.includes(next) && analyseVerb(words[at]).some(({ form }) => form === 'conjunctive');
  return isJoined ? `${words[at]} ${next}` : own;
}

/** The headword of a command: সংরক্ষণ করুন gives সংরক্ষণ করা. */
export function commandOf(words: readonly string[]): string | undefined {
  const lemma = analyseVerb(words.at(-1) ?? '').find(
    ({ form, variety, person }) =>
      form === 'imperative' && variety === 'cholito' && (person === 'honorific' || person === 'familiar'),
  )?.lemma;
  return lemma && [...words.slice(0, -1), lemma].join(' ');
}
