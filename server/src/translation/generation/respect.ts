import { analysePronoun } from '../../morphology/pronouns';
import { hasFeature, type Phrase, type Sense } from '../phrase';

// English does not say whether "he" is সে or তিনি. One answer must hold for a whole sentence, so it is not left to the ranking.

const personOf = ({ words }: Sense): string | undefined => analysePronoun(words.join(' ')).at(0)?.person;

/** The lexicon lists such a pronoun's plain form and then its respectful one. Any further ones are only read. */
export const showsRespect = (senses: readonly Sense[]): boolean =>
  senses.length > 1 && personOf(senses[0]) === 'third' && personOf(senses[1]) === 'honorific';

export const hasChoiceOfRespect = ({ parts }: Phrase): boolean =>
  parts.some(({ phrase, senses = [] }) => (phrase ? hasChoiceOfRespect(phrase) : showsRespect(senses)));

/** It speaks of someone like a parent or a teacher, or uses a title. */
export const callsForRespect = (phrase: Phrase): boolean => hasFeature(phrase, 'honorific');
