import type { NonFiniteForm, Person, Tense } from '../../morphology/features';
import { EXISTENTIAL, NEGATIVE_COPULA } from '../../morphology/verb-endings';
import { conjugations } from '../../morphology/verbs';
import type { Ending, Features } from '../phrase';
import type { Choices } from './choices';

/** The two verbs that the affirmative present leaves unsaid: সে ছাত্র (নয়), আমার দরকার (নেই). */
const COPULA = '(হয়)',
  SILENT_EXISTENTIAL = '(আছে)';
export const STATE_VERBS: ReadonlySet<string> = new Set([COPULA, SILENT_EXISTENTIAL, EXISTENTIAL]);

const NON_FINITE: Readonly<Partial<Record<Ending, NonFiniteForm>>> = {
  gen: 'genitiveNoun',
  loc: 'locativeNoun',
  inf: 'infinitive',
  conj: 'conjunctive',
  cond: 'conditional',
};

/** The state verbs have only a present and a past, and borrow their other forms. */
const fullVerb = (lemma: string): string => (lemma === EXISTENTIAL ? 'থাকা' : STATE_VERBS.has(lemma) ? 'হওয়া' : lemma);

function conjugated(...parameters: Parameters<typeof conjugations>): string[] {
  // গেছে is commoner than গিয়েছে.
  const form = conjugations(...parameters).at(
    parameters[0] === 'যাওয়া' && parameters[1].form === 'presentPerfect' ? -1 : 0,
  );
  if (form === undefined) throw new Error(`the verb ${parameters[0]} has no ${parameters[1].form} form`);
  return form.split(' ');
}

export function nonFinite(lemma: string, ending: Exclude<Ending, 'that'>, negative: boolean): string[] {
  return conjugated(fullVerb(lemma), { form: NON_FINITE[ending] ?? 'verbalNoun', negative });
}

/** The Bangla tenses that can stand for an English one, best first. */
function tensesFor(
  {
    tense,
    perfect,
    progressive,
    stative,
    intends,
    obliges,
    modal,
    passive,
    ask,
    wh,
    wants,
    result,
    grasps,
    offers,
    reports,
    agent,
    habit,
    generic,
    takes,
  }: Features,
  person: Person,
  negative: boolean,
): readonly Tense[] {
  switch (tense) {
    case 'imperative':
      return [
        !negative ? 'imperative' : person === 'familiar' || person === 'intimate' ? 'futureImperative' : 'future',
      ];
    case 'wish':
      return [person === 'third' && !negative ? 'imperative' : 'present'];
    case 'future':
      return ['future'];
    case 'habitual':
      return ['habitualPast'];
    case 'past':
      if (intends) return ['future'];
      // In software "could" warns of what may happen.
      if (offers && modal === 'can' && !negative) return ['present'];
      if (stative ?? (habit && !progressive && !perfect ? habit : undefined) ?? (modal === 'can' && !negative))
        return ['habitualPast'];
      if (progressive && !grasps) return ['pastContinuous'];
      if (negative && modal === 'can' && !perfect && !offers && !passive)
        return ['pastPerfect', 'past', 'pastContinuous'];
      if (perfect || negative || wants) return ['pastPerfect'];
      if (offers) return ['presentPerfect', 'pastPerfect'];
      // The simple past tells a story; questions, passives and relative clauses are about a result.
      return passive || ask || wh || result
        ? ['presentPerfect', 'pastPerfect', 'past']
        : ['past', 'presentPerfect', 'pastPerfect'];
    default:
      if (intends ?? (obliges && !perfect)) return ['future'];
      if (progressive) return stative ? ['present'] : grasps ? ['presentContinuous', 'present'] : ['presentContinuous'];
      // "Is late" is দেরি হয়েছে, but "is always late" tells of a habit.
      if (perfect) return habit && takes === 'pred' ? ['present'] : ['presentPerfect'];
      if (modal === 'can')
        return negative
          ? ['present', 'presentContinuous', 'future']
          : (offers ?? ask ?? wh)
            ? ['present', 'future']
            : ['present'];
      if (agent && !modal) return negative ? ['present'] : ['presentPerfect', 'present'];
      if (passive && !modal && !generic)
        return offers && !negative ? ['presentPerfect', 'present'] : ['present', 'presentPerfect'];
      return modal
        ? ['present']
        : negative || ask || wh || (reports && !stative)
          ? ['present', 'presentContinuous']
          : ['present'];
  }
}

function stateVerb(
  lemma: string,
  { tense = 'present', perfect, intends }: Features,
  person: Person,
  negative: boolean,
): string[] | undefined {
  if (intends) return undefined;
  if (tense === 'past' || (tense === 'present' && perfect && negative))
    return conjugated(EXISTENTIAL, { form: 'past', person, negative });
  if (tense !== 'present') return undefined;
  if (negative) return lemma === COPULA ? conjugated(NEGATIVE_COPULA, { form: 'present', person }) : ['নেই'];
  return lemma === EXISTENTIAL ? conjugated(EXISTENTIAL, { form: 'present', person }) : [];
}

export function finite(
  lemma: string,
  features: Features,
  person: Person,
  negative: boolean,
  choices: Choices,
): string[] {
  // After যদি and যাতে, না comes first and no verb is left unsaid.
  const dependent = Boolean(features.dependent);
  const state =
    STATE_VERBS.has(lemma) && (!dependent || features.tense === 'past')
      ? stateVerb(lemma, features, person, negative)
      : undefined;
  if (state) return state;
  const tenses = tensesFor(features, person, negative && !dependent);
  const form = choices.pick(tenses.join(), tenses);
  // Only a simple tense can follow যদি or its না: যদি করে থাকে, যদি না করে.
  if (dependent && (form === 'presentPerfect' || (negative && form === 'pastPerfect')))
    return [
      ...(negative ? ['না'] : []),
      ...nonFinite(lemma, 'conj', false),
      ...conjugated('থাকা', { form: 'present', person }),
    ];
  if (!dependent || !negative) return conjugated(fullVerb(lemma), { form, person, negative });
  return ['না', ...conjugated(fullVerb(lemma), { form: form === 'presentContinuous' ? 'present' : form, person })];
}
