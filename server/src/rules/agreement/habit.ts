// Learners get agreement wrong time and again. In a long text that has it right throughout, one odd clash is sooner a misreading.
import { type DocumentFacts, WORDS_TAG } from '../../rule-kit/rule';
import { mayMeanThat } from '../../syntax/subjects';
import { hasForm } from '../../syntax/words';
import { type Clash, GAP, isCommonSlip } from './clash';

export const CLASH_TAG = 'agreement:clash';
/** A writer who has yet to learn agreement slips at least once in so many words. */
const WORDS_PER_CLASH = 400;

export const clashesOften = (document: DocumentFacts): boolean =>
  document.count(CLASH_TAG) * WORDS_PER_CLASH >= document.count(WORDS_TAG);

/** A common slip, or a short sentence that is nothing but the clash: আমি কাল বাড়ি যাবে। */
export function standsInAnyText(clash: Clash): boolean {
  const { subject, verb, last, gap } = clash;
  const opensSentence = subject.word.previous.isEdge && !mayMeanThat(subject.pronoun);
  // The short endings of the present and of commands also end nouns, and dialect has other uses for them.
  const isPlainlyVerb = verb.surelyFinite && !hasForm(verb.finite, 'present') && !hasForm(verb.finite, 'imperative');
  return isCommonSlip(clash) || (opensSentence && last && isPlainlyVerb && gap.length <= GAP.near);
}
