import { analyseNoun } from '../morphology/nouns';
import { analysePronoun } from '../morphology/pronouns';
import { analyseVerb } from '../morphology/verbs';
import { LISTED, NAME, PART_OF_SPEECH_BITS } from './lexicon-data';
import type { Word, Words } from './word';

/** Evidence on whether a word is right that needs no context. */
export function wordTraits({ key, entry, edited, informal }: Word, { lexicon }: Words): Float32Array {
  const flags = lexicon.flagsOf(key);
  const sadhu = lexicon.count('sadhu', entry);
  const shape = lexicon.shape(key);
  const varieties = [...analyseVerb(key), ...analysePronoun(key)].map(({ variety }) => variety);

  let stemEdited = 0;
  let stemInformal = 0;
  let stemFlags = 0;
  let endingLength = 0;
  for (const { stem } of analyseNoun(key)) {
    if (stem === key || stem.length < 2) continue;
    const id = lexicon.vocabulary.find(stem);
    stemFlags |= lexicon.flagsOf(stem);
    if (lexicon.count('edited', id) <= stemEdited) continue;
    stemEdited = lexicon.count('edited', id);
    stemInformal = lexicon.count('informal', id);
    endingLength = key.length - stem.length;
  }

  return Float32Array.of(
    edited,
    informal,
    edited - informal,
    sadhu,
    sadhu - edited,
    lexicon.count('classic', entry) - edited,
    lexicon.count('documents', entry),
    lexicon.count('documents', entry) - Math.max(edited, informal, sadhu),
    flags & PART_OF_SPEECH_BITS,
    flags & LISTED,
    (flags | stemFlags) & NAME,
    key.length,
    shape.total / (key.length + 1),
    shape.worst,
    varieties.includes('cholito') ? 2 : Number(varieties.length > 0),
    stemEdited,
    stemEdited - stemInformal,
    Math.sign(stemFlags & PART_OF_SPEECH_BITS) * 2 + Math.sign(stemFlags & LISTED),
    endingLength,
    lexicon.count('editedApart', entry) - edited,
  );
}
