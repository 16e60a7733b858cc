import type { Span } from '../../text/span';
import { DIRECTIVE_PREFIX } from '../directives';
import type { Entry, Prose } from '../prose';
import type { Syntax } from '../sections';

export interface EntrySyntax extends Syntax {
  /** The syntax to read this file with, if that depends on the whole of it. Each is the same object every time. */
  variantFor?(text: string): Syntax;
}

/** A catalogue has a comment for each string, and only those that turn rules off are kept. */
export const holding = (source: string, entries: readonly Entry[], comments: readonly Span[]): Prose => ({
  blocks: [],
  entries,
  comments: source.includes(DIRECTIVE_PREFIX) ? comments : undefined,
});
