import { inflect } from '../english/inflection';
import type { Choices } from '../generation/choices';
import type { Features, Phrase } from '../phrase';

/** Where a noun phrase stands. `link` is before another noun, and `inner` within any other phrase. */
export type Place = 'subj' | 'pred' | 'obj' | 'inner' | 'label' | 'link';

export interface NounShape {
  readonly noun: readonly string[];
  readonly article?: 'the' | 'a';
  readonly isPlural: boolean;
}

const ALREADY_PLURAL = /^(?!news$)(?:people|police|staff|fish|sheep|children|men|women|.*[^suia](?<!ic)s)$/;
const SAME_IN_PLURAL = /^(?:fish|sheep)$/;

/** Bangla has no articles, and seldom marks a plural. */
type Article = 'the' | 'a' | 'none' | 'plural' | 'thePlural';
const ARTICLES: Readonly<Record<Place, readonly Article[]>> = {
  subj: ['the', 'plural', 'none'],
  pred: ['a', 'the', 'plural'],
  obj: ['a', 'the', 'plural', 'none'],
  inner: ['the', 'a', 'plural', 'none'],
  label: ['none', 'plural', 'the'],
  link: ['none'],
};

/** "Mother" needs no article, and "the sun" has no plural. */
const kindOf = ({ kin, bare, class: kind }: Features): string | undefined =>
  kin ? 'kin' : bare && kind === 'place' ? 'unique' : kind;

function articlesFor(features: Features, place: Place, kind: string | undefined): readonly Article[] {
  if (place === 'link' || kind === 'name' || kind === 'language') return ['none'];
  const isPlural = features.plural ?? (kind === 'mass' ? undefined : features.many);
  if (features.det ?? features.possessed) return [isPlural ? 'plural' : 'none'];
  if (features.classified ?? features.definite) {
    if (isPlural) return ['thePlural'];
    return features.classified || place !== 'label' ? ['the'] : ['none', 'the'];
  }
  if (isPlural) return features.many ? ['plural'] : ['plural', 'thePlural'];
  if (kind === 'mass') return ['none', 'the'];
  if (kind === 'kin') return ['none'];
  if (kind === 'unique' || (features.daypart && features.case === 'loc')) return ['the'];
  // Bangla does mark the plural of a person who acts.
  if (kind === 'person' && place === 'subj') return ['the', 'a'];
  return kind === 'place' && place === 'inner' ? ['the', 'none'] : ARTICLES[place];
}

/** The article and the number of a phrase's head. None if no noun heads it. */
export function shapeOf({ features, parts }: Phrase, place: Place, choices: Choices): NounShape | undefined {
  const senses = parts.find(({ role }) => role === 'head')?.senses;
  if (!senses) return undefined;
  // ছেলে is a son if he is someone's, and else a boy.
  const fitting = senses.filter(sense => Boolean(sense.features?.kin) === Boolean(features.possessed));
  const { words, features: own = {} } = choices.senseOf(fitting.length > 0 ? fitting : senses);
  const last = words.includes('of') ? words.indexOf('of') - 1 : words.length - 1,
    isListedPlural = ALREADY_PLURAL.test(words[last]) && !(features.classified && SAME_IN_PLURAL.test(words[last]));
  const isName = own.proper ?? /^\p{Lu}/u.test(words[0]);
  const options = articlesFor(features, place, isName ? 'name' : isListedPlural ? 'mass' : kindOf(own));
  const article = choices.pick(
    `${place} ${words.join(' ')} ${options.join()}`,
    options,
    option => `${place} ${options[0]}=${option}`,
  );
  const isPlural = article === 'plural' || article === 'thePlural';
  return {
    noun: isPlural && !isListedPlural ? words.with(last, inflect(words[last], 'NNS')) : words,
    article: article === 'a' ? 'a' : article.startsWith('the') ? 'the' : undefined,
    isPlural: isPlural || isListedPlural,
  };
}
