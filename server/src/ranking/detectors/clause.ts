import { memoise } from '../../text/memo';
import { analyseVerb } from '../../morphology/verbs';
import type { Evidence } from '../evidence';
import type { Features } from '../forest';

const CLAUSE_ENDERS = new Set(['না', 'নয়', 'নেই', 'নাই', 'নন', 'নই', 'উচিত', 'দরকার']);
const SUBORDINATORS = /^(?:যদিও?|যে|যা|যখন|যেহেতু|যত\S*|যার[া]?|যাদের|যেখানে|যেভাবে|যিনি|যাকে|যেমন)$/;
const RESUMERS = /^(?:তবে|তাহলে|তা|তখন|সেহেতু|তত\S*|সেট[াি]|সেই?|তার[া]?|তাদের|সেখানে|তিনি|কিন্তু|তাই|কারণ|যা|যার|যাতে|যেখানে|বরং)$/;

/** 2 for a word that can only close a clause, 1 for one that can, 0 for any other. */
export const finiteness = memoise((key): number => {
  const analyses = analyseVerb(key);
  if (CLAUSE_ENDERS.has(key)) return 2;
  if (!analyses.some(({ person }) => person !== undefined)) return 0;
  return analyses.every(({ person }) => person !== undefined) ? 2 : 1;
});

/** Where a position lies among the clauses of its sentence. */
export function addClauseEvidence({ words, tokens }: Evidence, at: number, features: Features): void {
  let finiteBefore = 0;
  let finiteAfter = 0;
  let subordinate = false;
  let sinceMark = 0;
  let untilMark = 0;
  for (let other = 0; other < words.length; other++) {
    const finite = Number(finiteness(words[other].key) === 2);
    const isMark = tokens[other].kind === 'mark' || tokens[other].kind === 'end';
    if (other < at) {
      finiteBefore = isMark ? 0 : finiteBefore + finite;
      subordinate = !isMark && (subordinate || SUBORDINATORS.test(words[other].key));
      sinceMark = isMark ? 0 : sinceMark + 1;
    } else if (other > at) {
      if (isMark) break;
      finiteAfter += finite;
      untilMark++;
    }
  }
  features.add(finiteBefore);
  features.add(finiteAfter);
  features.flag(subordinate);
  features.add(sinceMark);
  features.add(untilMark);
  features.flag(RESUMERS.test(words[at + 1]?.key ?? ''));
  for (let other = at - 1; other <= at + 1; other++) features.add(finiteness(words[other]?.key ?? ''));
}
