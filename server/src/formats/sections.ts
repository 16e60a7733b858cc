import { detached } from '../text/detached';
import type { Steps } from '../text/steps';
import { narrowFix } from './narrow-fix';
import type { Prose } from './prose';
import { ProseCollector } from './prose-collector';

/** A stretch whose reading depends only on its text, on the first line after it, and on the state that the section before it left. */
export interface Section {
  readonly length: number;
  /** `source` is the section's own text. */
  read(source: string): Prose;
  /** For the next section. */
  readonly state?: string;
}

export interface Syntax {
  /** Cuts whole lines into sections, end to end. The last may have been cut short. */
  cut(lines: string, state: string): Iterable<Section>;
  /** Set if where a section ends depends on no more than so many characters after it, however long their line is. */
  readonly lookahead?: number;
  /** Where the first section starts, if not at 0. */
  bodyStart?(text: string): number;
  /** Reads what stands before that, afresh each time. */
  readHead?(head: string): Prose;
}

/** The sections of `lines` that end at these offsets, and a last one. */
export function sectionsEnding(ends: readonly number[], lines: string, read: Section['read']): Section[] {
  return [...ends, lines.length].map((end, index) => ({ length: end - (ends[index - 1] ?? 0), read }));
}

/** A syntax whose sections end with each match of a global pattern. */
export function cutAfter(pattern: RegExp, read: Section['read']): Syntax {
  return {
    cut: lines =>
      sectionsEnding(
        Array.from(lines.matchAll(pattern), match => match.index + match[0].length),
        lines,
        read,
      ),
  };
}

export interface ReadSection {
  readonly length: number;
  readonly prose: Prose;
  readonly state: string;
}

/** In characters: so much at least is cut at once just after an edit, and so much in a longer reading. */
const LEAST_WINDOW = 64,
  FULL_WINDOW = 8192;

/** The sections of one document. After an edit, only those that it touched are read again. */
export class Sections {
  private text = '';
  /** From the start of `text`; fewer than all while a reading is under way. */
  private sections: ReadSection[] = [];
  private covered = 0;

  constructor(private readonly syntax: Syntax) {}

  *read(whole: string): Steps<Prose> {
    const { start, sections } = yield* this.readApart(whole);
    const collector = new ProseCollector();
    if (this.syntax.readHead) collector.add(this.syntax.readHead(detached(whole.slice(0, start))), 0);
    let offset = start;
    for (const { length, prose } of sections) {
      collector.add(prose, offset);
      offset += length;
    }
    return collector;
  }

  /** Yields between windows. What was read stays read, so readings may be abandoned or overlap. */
  *readApart(whole: string): Steps<{ readonly start: number; readonly sections: readonly ReadSection[] }> {
    const start = this.syntax.bodyStart?.(whole) ?? 0;
    const text = whole.slice(start);
    for (this.follow(text); this.covered < text.length; this.follow(text)) {
      for (const section of this.readWindow(this.covered, FULL_WINDOW)) {
        this.sections.push(section);
        this.covered += section.length;
      }
      if (this.covered < text.length) yield;
    }
    return { start, sections: this.sections };
  }

  /** Keeps the sections before the change, and those after it if reading on from there soon meets the start of one, in the same state. */
  private follow(text: string): void {
    if (text === this.text) return;
    const { sections } = this;
    const change = narrowFix(this.text, { start: 0, end: this.text.length, text });
    const growth = text.length - this.text.length;
    const { lookahead } = this.syntax;
    const settled = lookahead ? change.start - lookahead : this.text.slice(0, change.start).lastIndexOf('\n') + 1;
    const [old, oldCovered] = [{ index: 0, start: 0 }, this.covered];
    while (old.index < sections.length && old.start + sections[old.index].length < settled)
      old.start += sections[old.index++].length;
    [this.text, this.sections, this.covered] = [text, sections.slice(0, old.index), old.start];

    const limit = Math.min(text.length, change.start + FULL_WINDOW);
    // Most edits leave a section ending where it did, and a window that stops short of that is cut in vain.
    let formerEnd = old.start;
    for (let at = old.index; at < sections.length && formerEnd <= change.start; at++) formerEnd += sections[at].length;
    const first = Math.max(LEAST_WINDOW, Math.min(formerEnd + growth, limit) - this.covered);
    for (let size = first; this.covered < limit; size *= 2) {
      for (const section of this.readWindow(this.covered, size)) {
        this.sections.push(section);
        this.covered += section.length;
        while (old.index < sections.length && old.start + growth < this.covered)
          old.start += sections[old.index++].length;
        if (old.start < change.end || old.start + growth !== this.covered) continue;
        if (section.state !== (sections[old.index - 1]?.state ?? '')) continue;
        [this.sections, this.covered] = [this.sections.concat(sections.slice(old.index)), oldCovered + growth];
        return;
      }
    }
  }

  /** At least one section from `from` on, which is where the last one ends. */
  private *readWindow(from: number, size: number): Generator<ReadSection> {
    const { text } = this;
    const end = text.indexOf('\n', from + size) + 1 || text.length;
    let start = from;
    for (const { length, read, state = '' } of this.syntax.cut(
      text.slice(from, end),
      this.sections.at(-1)?.state ?? '',
    )) {
      if (start + length === end && end < text.length) break;
      yield { length, state, prose: read(detached(text.slice(start, start + length))) };
      start += length;
    }
    if (start === from) yield* this.readWindow(from, 4 * (end - from));
  }
}
