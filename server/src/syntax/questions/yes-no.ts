import { isPronoun, isVerb } from '../words';
import type { Asking, Question } from './question';
import { hasReportingWords, knows } from './reported';

const SHORT = 10;

/** কি asks yes or no, but also means "or" and "whether". */
export function asksWithKi(question: Question): Asking {
  const { words, asker, previous, verbs, verb, you } = question;
  const offersChoice = asker.next.isIn('not') || words.some(word => word !== asker && word.isIn('whether'));
  if (!previous || previous.isIn('before-ki-that-states') || offersChoice) return 'no';
  // সে কি কথা exclaims.
  if ((previous.isIn('he-or-that') && !verb) || (asker.next.isIn('exclaimed') && !you)) return 'no';
  const asksOpinion = asker.next.isIn('in-mind') && verb === asker.next.next;
  if (isPronoun(previous) && you && (!verb || verbs.length === 1 || knows(verb) || asksOpinion))
    return you !== 'nominative' && verb === asker.next ? 'perhaps' : 'surely';
  if (hasReportingWords(question)) return 'no';
  if (asker.next.isEnd || isPronoun(previous) || you) return 'surely';
  return words.length <= SHORT && verbs.length === 1 ? 'probably' : 'perhaps';
}

/** নাকি asks after the verb of "you", and elsewhere reports hearsay: তুমি যাবে নাকি, but তুমি নাকি যাবে. */
export function asksWithNaki({ words, asker, previous, you }: Question): Asking {
  if (!previous || words.length > SHORT || words.some(word => word.isIn('reports-question') && word !== asker))
    return 'no';
  const isOnlyClause = words.every(word => !word.surelyFinite || word === previous);
  const wonders = previous.isIn('before-wondering') && words.every(word => word === previous || word === asker);
  return isOnlyClause && (you ? isVerb(previous) || asker.next.isEnd : wonders) ? 'probably' : 'no';
}
