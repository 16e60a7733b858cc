// "Change password" is a command and "Start date" is none. The tagger, which learned from prose, cannot tell.
import type { Dictionary } from './dictionary';
import { inflectionsOf } from './english/inflection';
import type { EnglishToken } from './english/tokens';
import type { Grammar } from './grammar';
import type { LinearModel, Signs } from './linear-model';

const EVEN_CHANCE = 0.5;

export const isCommandBy = (model: LinearModel, signs: Signs): boolean => model.of(signs) > EVEN_CHANCE;

/** What speaks for a command. None unless the text opens with a word that may be its verb, or may describe the next. */
export function commandSigns(
  tokens: readonly EnglishToken[],
  dictionary: Dictionary,
  grammar: Grammar,
): Signs | undefined {
  const isListedAs = (key: string, ...categories: string[]): boolean =>
    dictionary.find(key).some(({ category }) => categories.includes(category));
  const singularOf = (key: string): string =>
    inflectionsOf(key).find(({ tag, lemma }) => tag === 'NNS' && isListedAs(lemma, 'N'))?.lemma ?? key;
  const isNominal = ({ kind, key }: EnglishToken): boolean =>
    kind === 'word' &&
    !isListedAs(key, 'P', 'Det', 'Pron', 'Adv', 'Aux', 'Join') &&
    (isListedAs(singularOf(key), 'N', 'Adj') || !(grammar.words.has(key) || dictionary.find(key).length > 0));
  const end = tokens.findIndex((token, at) => at > 0 && !isNominal(token));
  const [first, ...rest] = (end < 0 ? tokens : tokens.slice(0, end)).map(({ key }) => key);
  const last = rest.at(-1);
  if (last === undefined || !isListedAs(first, 'V') || !isListedAs(first, 'N', 'Adj')) return undefined;
  const head = singularOf(last),
    next = tokens.at(rest.length + 1);
  // A label that goes on may be a clause about its first words: "Download speed is low".
  if (!isListedAs(head, 'N') || (next && next.key !== ':' && !isListedAs(next.key, 'P'))) return undefined;
  const signs = [
    '*',
    `first ${first}`,
    `head ${head}`,
    `pair ${first} ${singularOf(rest[0])}`,
    `${Math.min(rest.length, 3)} more`,
    `then ${next?.key ?? 'nothing'}`,
    ...(dictionary.find(head).some(({ features }) => features.property) ? ['property', `property ${first}`] : []),
    ...(head === last ? [] : ['plural']),
    ...(isListedAs(rest[0], 'Adj') && rest.length > 1 ? ['adjective'] : []),
  ];
  return new Map(signs.map(sign => [sign, 1]));
}
