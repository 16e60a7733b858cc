import { wordClass } from '../../knowledge/word-classes';
import { analyseNoun } from '../../morphology/nouns';
import { lazy } from '../../text/memo';
import { Affixes } from '../../knowledge/affixes';

const letterNames = lazy(() => {
  const names = new Affixes<string>('beginnings');
  for (const name of wordClass('letter-name')) names.add(name, name);
  return names;
});

/** Whether a word is a run of English letter names, as an acronym is: বিএসএমএমইউ. */
export function isAcronym(key: string): boolean {
  const reached = [true];
  for (let at = 0; at < key.length; at++)
    if (reached[at]) for (const { length } of letterNames().of(key, at)) reached[at + length] = true;
  return reached[key.length] === true;
}

/** With an ending, one letter's name is too often the start of a plain word: কেটা. */
export const isInflectedAcronym = (key: string): boolean =>
  analyseNoun(key).some(({ stem }) => isAcronym(stem) && (stem === key || !wordClass('letter-name').has(stem)));
