import type { Sentence } from '../../rule-kit/rule';
import type { Clause } from '../../syntax/clauses';
import type { Cursor } from '../../syntax/cursor';
import { agrees, mayMeanThat, NOUN_PERSONS, type Subject } from '../../syntax/subjects';
import { hasForm, hasLemmaIn } from '../../syntax/words';

/** In tokens between the subject and the verb. */
export const GAP = { adjacent: 3, near: 4, far: 8, beyondParser: 10, longest: 12 };

/** A verb and the pronoun that it does not agree with. */
export interface Clash extends Clause {
  readonly sentence: Sentence;
  readonly subject: Subject;
  readonly gap: readonly Cursor[];
}

export const happens = (verb: Cursor): boolean =>
  agrees(verb, ['third']) && hasLemmaIn(verb.finite, 'verb-of-happening');

/** The slips that native writers make: তিনি without the honorific ন, করেনি for করিনি, পায় for পাই, and তুমি করেছে. */
export function isCommonSlip({ subject: { word, pronoun }, verb }: Clash): boolean {
  if (!agrees(verb, ['third']) || verb.isIn('is-not')) return false;
  if (pronoun.person === 'first') return verb.isIn('sounds-like-first-person');
  if (pronoun.person === 'familiar') return verb.isIn('one-sign-from-familiar');
  return pronoun.person === 'honorific' && verb.surelyFinite && !word.isIn('you');
}

/** A common slip, or a short sentence that is nothing but the clash: আমি কাল বাড়ি যাবে। */
export function standsInAnyText(clash: Clash): boolean {
  const { subject, verb, last, gap } = clash;
  const opensSentence = subject.word.previous.isEdge && !mayMeanThat(subject.pronoun);
  // The short endings of the present and of commands also end nouns, and dialect has other uses for them.
  const isPlainlyVerb = verb.surelyFinite && !hasForm(verb.finite, 'present') && !hasForm(verb.finite, 'imperative');
  // No noun can be the subject of a verb for তুমি, however far "I" is from it.
  const isMineAlone = subject.pronoun.person === 'first' && agrees(verb, ['familiar']) && !agrees(verb, NOUN_PERSONS);
  return (
    isCommonSlip(clash) ||
    (opensSentence && last && isMineAlone) ||
    (opensSentence && last && isPlainlyVerb && gap.length <= GAP.near)
  );
}
