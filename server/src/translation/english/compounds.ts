import { inflectionsOf } from './inflection';
import { type EnglishToken, isCapitalised } from './tokens';

/** How the rules name the hyphen inside a compound, which is no dash. */
const JOINER = '_';

/** A hyphenated word that is not listed is left to the rules, part by part: location-based, three-year. */
export function withCompoundsSplit(
  tokens: readonly EnglishToken[],
  isListed: (key: string) => boolean,
): EnglishToken[] {
  return tokens.flatMap((token, at) => {
    const { kind, key, text } = token,
      parts = text.split(/[-‑]/);
    // A capital inside a sentence makes it a name: Jean-Paul.
    const isName = parts.every(isCapitalised) && at > 0;
    if (kind !== 'word' || parts.length === 1 || isName) return token;
    if ([key, ...inflectionsOf(key).map(({ lemma }) => lemma)].some(isListed)) return token;
    const joiner: EnglishToken = { ...token, kind: 'mark', text: '-', key: JOINER };
    return parts.flatMap(part => [joiner, { ...token, text: part, key: part.toLowerCase() }]).slice(1);
  });
}
