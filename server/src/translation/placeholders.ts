import type { EnglishToken } from './english/tokens';

/** A program fills these in the order in which they stand. */
const UNNUMBERED = /^(?:%[-+#\d.]*l{0,2}[A-Za-z@]|\{(?::[^{}]*)?\})$/;
const FIRST_MARK = 0xe000,
  MARKS = /[\ue000-\ue0ff]/g;

/** Marks each unnumbered placeholder with its place, since two may be spelled alike. */
export function withPlacesMarked(tokens: readonly EnglishToken[]): EnglishToken[] {
  let place = 0;
  return tokens.map(token =>
    token.kind === 'verbatim' && UNNUMBERED.test(token.text)
      ? { ...token, text: token.text + String.fromCharCode(FIRST_MARK + place++) }
      : token,
  );
}

/** The draft without the marks; none if it has changed their order, which would swap the values. */
export function withPlacesKept(draft: string): string | undefined {
  const isInOrder = (draft.match(MARKS) ?? []).every((mark, place) => mark.charCodeAt(0) === FIRST_MARK + place);
  return isInOrder ? draft.replace(MARKS, '') : undefined;
}
