import { type Features, isClause, type Part } from '../phrase';

/** কোনো, until the clause says which it is. কিছু is a plain "some": "some files were not saved". */
export const SOME_OR_ANY = 'some/any';
const INDEFINITE = /^some(?:\/any|(one|thing|where))$/,
  UNIVERSAL = /^(?:all|every|everyone|everybody|everything)$/;

/** Bangla denies with its verb alone. English may use another word instead: কেউ আসেনি is "nobody came". Says whether it did. */
export function absorbNegation(words: ReadonlyMap<Part, string[]>, { existential }: Features): boolean {
  for (const [{ role, phrase }, own] of words) {
    const isFirst = role === 'subj' || (existential !== undefined && role === 'pred'),
      indefinite = isFirst ? INDEFINITE.exec(own[0] ?? '') : null;
    if (indefinite) own[0] = indefinite[1] === 'one' ? 'nobody' : `no${indefinite[1] ?? ''}`;
    else if (role === 'subj' && UNIVERSAL.test(own[0] ?? '')) own.unshift('not');
    else if (role === 'adv' && own[0] === 'ever') own[0] = 'never';
    else if (isFirst && role === 'pred' && (phrase?.features.indefinite ?? phrase?.features.single))
      own.splice(0, /^(?:a|the)$/.test(own[0]) ? 1 : 0, 'no');
    else continue;
    return true;
  }
  return false;
}

/** In a denial or a question "someone" becomes "anyone", but not within another clause. */
export function turnToAny(words: ReadonlyMap<Part, string[]>): void {
  for (const [{ phrase }, own] of words)
    if (!phrase || !isClause(phrase)) own.forEach((word, at) => (own[at] = word.replace(INDEFINITE, 'any$1')));
}
