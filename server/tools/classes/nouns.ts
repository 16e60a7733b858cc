// What kind of thing a noun names, from its endings and from what counts it.
import { wordClass } from '../../src/knowledge/word-classes';
import { wordSet } from '../../src/morphology/tables';
import type { WordReading } from '../../src/patterns/readings';
import { type Candidate, type Corpus, Evidence } from './evidence';

const NUMBERS = wordSet('০ দুই তিন চার পাঁচ ছয় সাত আট দশ কয়েক আধা দেড় আড়াই');
const SURNAMES = wordSet('আক্তার খাতুন বেগম সুলতানা রহমান ইসলাম হোসেন আহমেদ হাসান মিয়া দাস রায় ঘোষ সেন সাহা দত্ত চক্রবর্তী');
const PLACE_VERBS = wordSet('যাওয়া আসা ফেরা পৌঁছানো ঢোকা');
const SIGN_OF_MARKER: Readonly<Partial<Record<string, string>>> = {
  রা: 'রা',
  গণ: 'রা',
  টি: 'টি',
  টা: 'টি',
  গুলো: 'গুলো',
  গুলি: 'গুলো',
};
const CLASSES = ['person-noun', 'given-name', 'group-noun', 'animal-noun', 'lifeless', 'measure-noun'] as const;

/** For each kind, its signs, and the least share of the noun's uses that they must have. */
const KINDS = [
  { kind: 'person', signs: ['রা', 'জন'], share: 0.06 },
  { kind: 'name', signs: ['surname'], share: 0.08 },
  { kind: 'place', signs: ['goal'], share: 0.015 },
  { kind: 'thing-or-animal', signs: ['টি', 'গুলো', 'counted'], share: 0.06 },
  { kind: 'measure', signs: ['bare-number'], share: 0.3 },
];

function countingSign(before: string): string | undefined {
  if (before.endsWith('জন') && (before === 'জন' || before === 'একজন' || NUMBERS.has(before.slice(0, -2)))) return 'জন';
  if (/ট[িা]$/.test(before) && (before.startsWith('এক') || NUMBERS.has(before.slice(0, -2)))) return 'counted';
  return NUMBERS.has(before) ? 'bare-number' : undefined;
}

const isNoun = ({ pos, isUnattested }: WordReading): boolean => pos === 'noun' && !isUnattested;

export function nounCandidates({ sentences, readings }: Corpus): Candidate[] {
  const evidence = new Evidence();
  for (const words of sentences)
    words.forEach((word, at) => {
      const noun = readings(word).findLast(isNoun);
      if (!noun) return;
      const after = words[at + 1] ?? '';
      const isGoal = noun.case === 'locative' && readings(after).some(({ lemma }) => PLACE_VERBS.has(lemma));
      const signs = [
        'uses',
        SIGN_OF_MARKER[noun.marker ?? ''],
        countingSign(words[at - 1] ?? ''),
        isGoal && 'goal',
        SURNAMES.has(after) && noun.lemma === word && 'surname',
      ];
      for (const sign of signs) if (sign) evidence.add(noun.lemma, sign);
    });
  return evidence.words.flatMap(word => {
    if (CLASSES.some(name => wordClass(name).has(word))) return [];
    const countOf = (signs: string[]): number => signs.reduce((sum, sign) => sum + evidence.count(word, sign), 0);
    const found = KINDS.find(({ signs, share }) => countOf(signs) >= share * evidence.count(word, 'uses'));
    return found ? evidence.candidate(found.kind, word, countOf(found.signs)) : [];
  });
}
