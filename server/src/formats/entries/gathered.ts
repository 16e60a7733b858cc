import type { Span } from '../../text/span';
import type { Entry } from '../prose';
import type { ReadSection } from '../sections';
import { spliceBetween, spliced } from './splice';

export interface Entries {
  /** Each stays the same object while its section is unchanged, so its value counts from the start of that section. */
  readonly entries: readonly Entry[];
  /** For each entry, where its section starts in the file. */
  readonly offsets: Int32Array;
  readonly comments: readonly Span[];
}

export interface Gathered extends Entries {
  /** Where the first of the sections starts. */
  readonly start: number;
  readonly sections: readonly ReadSection[];
}

const NOTHING: Gathered = { start: 0, sections: [], entries: [], offsets: new Int32Array(), comments: [] };

function lengthOf(sections: readonly ReadSection[], from: number, to: number): number {
  let length = 0;
  for (let at = from; at < to; at++) length += sections[at].length;
  return length;
}

function firstFrom(offsets: Int32Array, offset: number): number {
  const at = offsets.findIndex(other => other >= offset);
  return at < 0 ? offsets.length : at;
}

const movedBy = ({ start, end }: Span, by: number): Span => ({ start: start + by, end: end + by });

/** The entries of these sections. It looks into none that `last` has too. */
export function gathered(start: number, sections: readonly ReadSection[], last = NOTHING): Gathered {
  const old = last.start === start ? last : NOTHING;
  const changed = spliceBetween(old.sections, sections);
  const from = start + lengthOf(sections, 0, changed.start),
    oldEnd = from + lengthOf(old.sections, changed.start, changed.oldEnd);

  const added: Entry[] = [],
    addedOffsets: number[] = [],
    comments = old.comments.filter(comment => comment.start < from);
  let end = from;
  for (const { length, prose } of sections.slice(changed.start, changed.newEnd)) {
    for (const entry of prose.entries ?? []) {
      added.push(entry);
      addedOffsets.push(end);
    }
    for (const comment of prose.comments ?? []) comments.push(movedBy(comment, end));
    end += length;
  }
  const growth = end - oldEnd;
  for (const comment of old.comments) if (comment.start >= oldEnd) comments.push(movedBy(comment, growth));

  const splice = { start: firstFrom(old.offsets, from), oldEnd: firstFrom(old.offsets, oldEnd) };
  const entries = spliced(old.entries, splice, added);
  const offsets = new Int32Array(entries.length);
  offsets.set(old.offsets.subarray(0, splice.start));
  offsets.set(addedOffsets, splice.start);
  for (let at = splice.start + added.length, was = splice.oldEnd; at < offsets.length; at++)
    offsets[at] = old.offsets[was++] + growth;
  return { start, sections, entries, offsets, comments };
}
