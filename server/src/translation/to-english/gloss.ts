import { type Match, scoreOf } from '../chart';
import { Choices } from '../generation/choices';
import { isBanglaNegation } from '../negation';
import type { BanglaToken } from './tokens';
import { EnglishWriter } from './writer';

const PREPOSITIONS: Readonly<Partial<Record<string, string>>> = { gen: 'of', obj: 'to', loc: 'in' };
const BEFORE_VERB: Readonly<Partial<Record<string, string>>> = { inf: 'to', cond: 'if', gen: 'of', loc: 'because of' };

function englishOf({ symbol, phrase }: Match): string {
  const { form, neg, passive, plural } = phrase.features,
    writer = new EnglishWriter(new Choices());
  const isVerb = symbol === 'V' || symbol === 'Aux';
  if (isVerb && form === 'finite')
    return writer
      .sentence({ ...phrase, features: { ...phrase.features, gap: 'yes' } }, false)
      .replace(/^(?:I|you|it) /, '');
  if (isVerb) {
    const isNoun = form === 'noun' || form === 'gen' || form === 'loc';
    return [
      BEFORE_VERB[form ?? ''],
      ...writer.writePart({
        phrase: { ...phrase, features: { neg, passive, gap: 'yes' } },
        ending: isNoun ? 'nom' : 'conj',
      }),
    ]
      .join(' ')
      .trim();
  }
  const preposition = PREPOSITIONS[phrase.features.case ?? ''];
  const words = writer.writePart({
    role: preposition ? 'obj' : 'subj',
    phrase: { ...phrase, features: { pronoun: phrase.features.pronoun, det: 'yes', plural } },
  });
  return [preposition, ...words].join(' ').trim();
}

/** The meaning of each word or idiom, in the Bangla's order. A word that the lexicon lacks stays, with a question mark. */
export function glossOf(tokens: readonly BanglaToken[], leaves: readonly Match[]): string {
  const glosses: string[] = [];
  for (let at = 0; at < tokens.length;) {
    const { kind, key, text } = tokens[at];
    const best = leaves
      .filter(({ start, symbol, phrase }) => start === at && (phrase.parts.length > 0 || symbol === 'Ending'))
      // A না that could deny either neighbour is shown where it stands.
      .filter(() => key !== 'না')
      .sort(
        (a, b) => b.end - a.end || Number(b.symbol === 'Word') - Number(a.symbol === 'Word') || scoreOf(b) - scoreOf(a),
      )
      .at(0);
    const english = best && kind === 'word' ? englishOf(best) : undefined;
    if (english === undefined)
      glosses.push(kind !== 'word' ? text : key === 'না' ? 'not' : `${isBanglaNegation(key) ? 'not ' : ''}${text}?`);
    else if (english !== '') glosses.push(english);
    at = english !== undefined && best ? best.end : at + 1;
  }
  return glosses.join(' · ');
}
