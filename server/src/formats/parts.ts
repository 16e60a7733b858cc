import { detached } from '../text/detached';
import type { Prose } from './prose';
import type { Section, Syntax } from './sections';

/** What a reader makes of a part of a document. */
export interface Reading extends Prose {
  /** Set if the part stops in the middle of something, such as a comment: what has to come before that can end. */
  readonly awaits?: string | RegExp;
  /** What the next part has to know, such as that it lies in a list. */
  readonly state?: string;
}

/** `state` is what the part before left, and empty at the start of a document. */
export type PartReader = (source: string, state: string) => Reading;

/** How far past its match a boundary may look. */
const LOOKAHEAD = 200;
/** After so many tries a part doubles with each further one, which keeps the time linear. */
const SHORT_TRIES = 4;

/** The end of the first boundary that starts at `from` or later, and ends past `reached`. */
function nextBoundary(text: string, boundary: RegExp, from: number, reached: number): number {
  boundary.lastIndex = from;
  if (!boundary.test(text)) return text.length;
  return boundary.lastIndex > reached ? boundary.lastIndex : nextBoundary(text, boundary, from + 1, reached);
}

function firstSection(text: string, state: string, boundary: RegExp, read: PartReader): Section {
  let length = nextBoundary(text, boundary, 0, 0);
  for (let tries = 1; length < text.length; tries++) {
    const reading = read(detached(text.slice(0, length)), state);
    const { awaits } = reading;
    if (awaits === undefined) return { length, state: reading.state, read: () => reading };
    const rest = text.slice(length);
    const distance = typeof awaits === 'string' ? rest.indexOf(awaits) : rest.search(awaits);
    if (distance < 0) break;
    length = nextBoundary(text, boundary, length + Math.max(distance, tries < SHORT_TRIES ? 0 : length), length);
  }
  return { length: text.length, read: source => read(source, state) };
}

/**
 * Makes any reader read only what changed. A section ends with the first match of the global `boundary` at which its reader
 * awaits nothing. The reader never sees past that, so a document reads the same edit by edit as afresh.
 */
export function inParts(boundary: RegExp, read: PartReader): Syntax {
  return {
    lookahead: LOOKAHEAD,
    *cut(text, state) {
      while (text) {
        const section = firstSection(text, state, boundary, read);
        yield section;
        [text, state] = [text.slice(section.length), section.state ?? ''];
      }
    },
  };
}
