import { inflect } from '../english/inflection';
import type { Choices } from '../generation/choices';
import type { Features } from '../phrase';

export type VerbForm = 'base' | 'ing' | 'part' | 'present' | 'past';
/** What a subject asks of its verb. */
export type Agreement = 'I' | 'singular' | 'other';

/** One verb of a chain such as "will have to open", with the form that it asks of the next. */
export interface Link {
  readonly words: readonly string[];
  readonly takes?: VerbForm;
}

const MODALS = new Set(['can', 'could', 'may', 'might', 'must', 'should', 'will', 'would']);
/** What stands for a modal where it would need a form that it lacks. */
const PERIPHRASES: Readonly<Partial<Record<string, string>>> = {
  can: 'be able to',
  may: 'be able to',
  must: 'have to',
  should: 'have to',
};
const BE: Readonly<Record<VerbForm, string | Readonly<Record<Agreement, string>>>> = {
  base: 'be',
  ing: 'being',
  part: 'been',
  present: { I: 'am', singular: 'is', other: 'are' },
  past: { I: 'was', singular: 'was', other: 'were' },
};
/** These take no -ing: বুঝছি is "I understand". */
const STATES =
  /^(?:be|have|know|want|need|like|love|hate|understand|believe|remember|mean|seem|contain|exist|match|own|think|hope|support)$/;

export function auxiliary(text: string): Link {
  const words = text.split(' ');
  return { words, takes: text === 'be' ? 'part' : MODALS.has(text) || /(?:^| )(?:to|do)$/.test(text) ? 'base' : 'ing' };
}

export function formOf({ words: [lemma, ...rest] }: Link, form: VerbForm, agreement: Agreement): string[] {
  if (MODALS.has(lemma) || lemma === 'used') return [lemma, ...rest];
  if (lemma === 'be') {
    const forms = BE[form];
    return [typeof forms === 'string' ? forms : forms[agreement], ...rest];
  }
  if (form === 'base' || (form === 'present' && agreement !== 'singular')) return [lemma, ...rest];
  return [inflect(lemma, ({ present: 'VBZ', past: 'VBD', part: 'VBN', ing: 'VBG' } as const)[form]), ...rest];
}

/** Only the first verb of a finite chain can be a modal. */
export const withoutModals = (chain: readonly Link[]): Link[] =>
  chain.map(link => (PERIPHRASES[link.words[0]] ? auxiliary(PERIPHRASES[link.words[0]] ?? '') : link));

/** It takes "not", and comes before the subject of a question, with no "do". */
export const isOperator = ({ words: [lemma], takes }: Link): boolean =>
  lemma === 'be' || MODALS.has(lemma) || (lemma === 'have' && takes === 'part');

const PROGRESSIVE: Link = { words: ['be'], takes: 'ing' },
  PERFECT: Link = { words: ['have'], takes: 'part' };

/** The English for a Bangla tense: the chain with any verbs that the tense adds, and the form of its first. */
export function inTense(
  [first, ...rest]: readonly Link[],
  { tense, neg, perfect, stative, unreal, dependent, ongoing }: Features,
  choices: Choices,
): { chain: Link[]; form: VerbForm } {
  const chain = [first, ...withoutModals(rest)],
    [lemma] = first.words;
  const isPast = /^(?:past|habitual)/.test(tense ?? '');
  const present = (...added: Link[]): { chain: Link[]; form: VerbForm } => ({
      chain: [...added, ...chain],
      form: 'present',
    }),
    past = (...added: Link[]): { chain: Link[]; form: VerbForm } => ({ chain: [...added, ...chain], form: 'past' });
  if (MODALS.has(lemma)) {
    if (!isPast && tense !== 'presentPerfect') return present();
    const modal = lemma === 'can' ? [auxiliary('could')] : [auxiliary(lemma === 'may' ? 'might' : lemma), PERFECT];
    return { chain: [...modal, ...chain.slice(1)], form: 'past' };
  }
  const isPassive = first.takes === 'part',
    isState = !isPassive && (STATES.test(lemma) || (rest.length === 0 && stative !== undefined));
  // বসে আছে is "is sitting".
  if (ongoing && !isState) return isPast ? past(PROGRESSIVE) : present(PROGRESSIVE);
  switch (tense) {
    case 'presentContinuous':
      return isState ? present() : present(PROGRESSIVE);
    case 'pastContinuous':
      return isState ? past() : past(PROGRESSIVE);
    case 'presentPerfect':
      // খিদে পেয়েছে is "is hungry".
      if (perfect && rest.length === 0) return present();
      return choices.pick(`perfect${neg ? ' denied' : ''}${isPassive ? ' passive' : ''}`, ['past', 'perfect']) ===
        'past'
        ? past()
        : present(PERFECT);
    case 'past':
    case 'pastPerfect':
      return past();
    case 'habitualPast':
      if (unreal) return present(auxiliary('would'));
      return isState || dependent || neg ? past() : past(auxiliary('used to'));
    case 'future':
      return dependent ? present() : present(auxiliary('will'));
    default:
      return present();
  }
}
