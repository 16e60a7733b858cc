// Nouns and the adjectives that belong to them.
import { wordTable } from '../../src/knowledge/word-tables';
import { type Candidate, type Corpus, Evidence } from './evidence';

/** The end of a noun, and what stands in its place in the adjective. */
const SUFFIXES = [
  ['তা', ''],
  ['িতা', 'ী'],
  ['ত্ব', ''],
  ['ি', ''],
  ['', 'ী'],
  ['', 'িত'],
  ['া', 'িত'],
  ['ন', 'িত'],
  ['ণ', 'িত'],
  ['না', 'িত'],
  ['করণ', 'কৃত'],
  ...['পূর্ণ', 'শীল', 'বান', 'জনক', 'কর', 'গ্রস্ত', 'ময়'].map(suffix => ['', suffix]),
];

/** A pair counts as often as its rarer word. */
export function pairCandidates({ sentences, readings }: Corpus): Candidate[] {
  const evidence = new Evidence();
  for (const words of sentences) for (const word of words) evidence.add(word, 'uses');
  const is = (word: string, wanted: string): boolean =>
    readings(word).some(({ pos, lemma }) => pos === wanted && lemma === word);
  return evidence.words.flatMap(noun =>
    SUFFIXES.flatMap(([end, suffix]) => {
      const adjective = noun.slice(0, noun.length - end.length) + suffix;
      const counts = [noun, adjective].map(word => evidence.count(word, 'uses'));
      const isPair = noun.endsWith(end) && counts[1] > 0 && is(noun, 'noun') && is(adjective, 'adjective');
      return isPair && !wordTable('adjective-of').has(noun) && !wordTable('noun-of').has(adjective)
        ? {
            kind: `${end}>${suffix}`,
            word: `${noun}>${adjective}`,
            count: Math.min(...counts),
            detail: counts.join(', '),
          }
        : [];
    }),
  );
}
