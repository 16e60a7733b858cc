import { wordClass } from '../../knowledge/word-classes';
import { analyseNoun } from '../../morphology/nouns';

/** Whether a word is a run of English letter names, as an acronym is: বিএসএমএমইউ. */
export function isAcronym(key: string): boolean {
  const reached = [true];
  for (let at = 0; at < key.length; at++)
    for (const name of reached[at] ? wordClass('letter-name') : [])
      if (key.startsWith(name, at)) reached[at + name.length] = true;
  return reached[key.length] === true;
}

/** With an ending, one letter's name is too often the start of a plain word: কেটা. */
export const isInflectedAcronym = (key: string): boolean =>
  analyseNoun(key).some(({ stem }) => isAcronym(stem) && (stem === key || !wordClass('letter-name').has(stem)));
