import { endingsOf } from '../knowledge/affixes';
import { wordClass } from '../knowledge/word-classes';
import { detachedEndings } from '../morphology/nouns';
import { lazy } from '../text/memo';

/** Bound forms that are no noun endings. */
const SUFFIXES = wordClass('suffix');
const suffixes = endingsOf(SUFFIXES);

export const suffixesOf = (word: string): readonly string[] => suffixes.of(word);

const boundForms = lazy(() => new Set([...SUFFIXES, ...detachedEndings().keys()]));

/** Whether this can be an ending or suffix, which joins the word before it. */
export const isBound = (key: string): boolean => boundForms().has(key);
