import type { Span } from '../../text/span';
import type { Entry, Prose } from '../prose';
import type { Syntax } from '../sections';

export interface EntrySyntax extends Syntax {
  /** Completes what a section cannot know alone. */
  join?(entries: readonly Entry[]): Entry[];
}

export const holding = (entries: readonly Entry[], comments: readonly Span[]): Prose => ({
  blocks: [],
  entries,
  comments,
});

/** For a format that has no stretches which can be read alone. */
export const inOnePiece = (read: (source: string) => Prose): EntrySyntax => ({
  cut: ({ length }) => [{ length, read }],
});
