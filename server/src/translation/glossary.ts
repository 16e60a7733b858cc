import type { LintOptions } from '../linter/options';
import { conjugate } from '../morphology/verbs';
import type { Dictionary, Entry } from './dictionary';
import { englishTokens, isCapitalised } from './english/tokens';

export function termEntries(term: string, translation: string, dictionary: Dictionary): Entry[] {
  const isVerb = /^to\s/.test(term),
    english = (isVerb ? term.slice(3) : term).trim();
  const keys = englishTokens(english).map(({ key }) => key),
    words = translation.normalize('NFC').replaceAll('\0', '').trim().split(/\s+/);
  if (keys.length === 0) return [];
  if (isVerb && !conjugate(words[words.length - 1], { form: 'infinitive' })) words.push('করা');
  // A known word keeps its part of speech and its grammar, and changes only its Bangla.
  const categories = isVerb ? ['V'] : ['N', 'Name', 'Adj', 'Adv'];
  const known = dictionary.find(keys.join(' ')).filter(({ category }) => categories.includes(category));
  const { category, features } = known.find(entry => entry.category === categories[0]) ??
    known.at(0) ?? {
      category: isVerb ? 'V' : isCapitalised(english) ? 'Name' : 'N',
      features: {},
    };
  return [{ english, keys, category, features, senses: [{ words }], source: 'glossary' }];
}

export function glossaryEntries(glossary: LintOptions['glossary'], dictionary: Dictionary): Entry[] {
  return Object.entries(glossary).flatMap(([term, translation]) => termEntries(term, translation, dictionary));
}
