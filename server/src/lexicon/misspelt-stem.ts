import { analyseNoun, inflectNoun, nounForms } from '../morphology/nouns';
import { suffixesOf } from './bound-forms';
import { listedMisspelling, type Misspelling } from './listed';

const MIN_STEM_LENGTH = 3;

/** A listed misspelling with an ending or a suffix, which its corrections then get too. */
export function fromStem(key: string): Misspelling | undefined {
  const inflectable = (stem: string): Misspelling | undefined => {
    const listed = stem.length >= MIN_STEM_LENGTH ? listedMisspelling(stem) : undefined;
    return listed?.isExact ? undefined : listed;
  };
  for (const { stem, features } of analyseNoun(key)) {
    const suffix =
      suffixesOf(stem).find(suffix => suffix.length > 1 && inflectable(stem.slice(0, -suffix.length))) ?? '';
    const listed = inflectable(stem) ?? (suffix ? inflectable(stem.slice(0, -suffix.length)) : undefined);
    if (!listed) continue;
    const inflect = (right: string): string => {
      const whole = inflectable(stem) ? right : right + suffix,
        withOwnEnding = whole + key.slice(stem.length);
      return nounForms(whole, features).includes(withOwnEnding) ? withOwnEnding : inflectNoun(whole, features);
    };
    return { ...listed, rights: listed.rights.map(inflect) };
  }
  return undefined;
}
