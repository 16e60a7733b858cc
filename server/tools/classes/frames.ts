// The case or postposition that stands right before a verb, a compound verb or a predicate adjective.
import { wordSet } from '../../src/morphology/tables';
import { type Candidate, type Corpus, Evidence } from './evidence';

const POSTPOSITIONS = wordSet('থেকে সঙ্গে ওপর প্রতি জন্য কাছে বিরুদ্ধে');
const VARIANTS: Readonly<Partial<Record<string, string>>> = { সাথে: 'সঙ্গে', উপর: 'ওপর', হইতে: 'থেকে' };
const LIGHT_VERBS = wordSet('করা হওয়া থাকা দেওয়া নেওয়া পাওয়া রাখা জানানো চাওয়া');
/** Of a predicate's uses, one case must have this share. */
const LEAST_SHARE = 0.25;

function signOf(word: string, { readings }: Corpus): string {
  const postposition = VARIANTS[word] ?? word;
  if (POSTPOSITIONS.has(postposition)) return postposition;
  const reading = readings(word).find(({ isUnattested }) => !isUnattested);
  if (reading?.form === 'infinitive') return 'infinitive';
  return reading?.case && reading.case !== 'nominative' ? reading.case : 'other';
}

function predicateAt(words: readonly string[], at: number, { readings }: Corpus): string | undefined {
  const [word, next = '।'] = words.slice(at, at + 2);
  const verbIn = (key: string): string | undefined => readings(key).find(({ pos }) => pos === 'verb')?.lemma;
  const [verb, nextVerb = ''] = [verbIn(word), verbIn(next)];
  if (LIGHT_VERBS.has(nextVerb) && !verb && !POSTPOSITIONS.has(word)) return `${word} ${nextVerb}`;
  return verb ?? (next === '।' && readings(word).some(({ pos }) => pos === 'adjective') ? word : undefined);
}

export function frameCandidates(corpus: Corpus): Candidate[] {
  const evidence = new Evidence();
  for (const words of corpus.sentences)
    for (let at = 1; at < words.length; at++) {
      const predicate = predicateAt(words, at, corpus);
      if (predicate) evidence.add(predicate, signOf(words[at - 1], corpus));
    }
  return evidence.words.flatMap(predicate => {
    const signs = evidence.signsOf(predicate);
    const uses = signs.reduce((sum, [, count]) => sum + count, 0);
    return signs
      .filter(([sign, count]) => sign !== 'other' && count >= LEAST_SHARE * uses)
      .map(([sign, count]) => evidence.candidate(sign, predicate, count));
  });
}
