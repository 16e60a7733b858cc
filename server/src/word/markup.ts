import { append } from '../text/append';
import { lastAtOrBefore } from '../text/search';
import type { Fix, Span } from '../text/span';
import type { Change } from './changes';
import { forUnicode, propertiesWith, textMarkup, UNICODE_FONT } from './run-properties';
import { type Atom, atomsIn, holdsText, isInsertion, type Paragraph } from './story';
import { childOf } from './xml';
import type { Element } from './element';

/** Signs comments and tracked changes, and numbers them apart from those that the document has. */
export interface Signer {
  nextId(): number;
  /** The attributes of a new one. */
  signature(id?: number): string;
}

export const commentStart = (id: number): string => `<w:commentRangeStart w:id="${id}"/>`;
export const commentEnd = (id: number): string =>
  `<w:commentRangeEnd w:id="${id}"/><w:r><w:commentReference w:id="${id}"/></w:r>`;

/** Markup that goes between two characters of an atom. */
interface Mark {
  readonly at: number;
  readonly markup: string;
}

/** Writes comments' anchors and tracked changes into one paragraph, by splitting its runs. Call it in the order of the text. */
export class ParagraphMarkup {
  private readonly marks = new Map<Atom, Mark[]>();
  private readonly deletions = new Map<Atom, Span[]>();
  /** Beside what cannot be split: a picture or a formula. */
  private readonly outer: Fix[] = [];

  constructor(
    private readonly paragraph: Paragraph,
    private readonly signer: Signer,
  ) {}

  /** Makes the changes, which lie within the span, and anchors a comment around it if one is given. */
  add(span: Span, changes: readonly Change[], comment?: number): void {
    const atoms = atomsIn(this.paragraph, span, true);
    if (comment !== undefined) this.mark(atoms[0], span.start, commentStart(comment));
    for (const change of changes) {
      const replaced = atomsIn(this.paragraph, change);
      for (const atom of replaced)
        append(this.deletions, atom, { start: change.start - atom.at, end: change.end - atom.at });
      const host = replaced.at(-1) ?? change.model;
      if (change.text) this.mark(host, change.end, this.insertion(change, host));
      // New text at the end of the span may have gone to the start of the next run.
      if (host.at > atoms[atoms.length - 1].at) atoms.push(host);
    }
    if (comment !== undefined) this.mark(atoms[atoms.length - 1], span.end, commentEnd(comment));
  }

  get edits(): Fix[] {
    return [
      ...this.outer,
      ...[...new Set([...this.marks.keys(), ...this.deletions.keys()])].map(atom => this.split(atom)),
    ];
  }

  private mark(atom: Atom, offset: number, markup: string): void {
    const { element, at, text } = atom;
    const run = element.parent?.name === 'w:r' ? element.parent : undefined;
    if (run && element.children.length === 0) return append(this.marks, atom, { at: offset - at, markup });
    const whole = run ?? element,
      place = offset < at + text.length ? whole.start : whole.end;
    this.outer.push({ start: place, end: place, text: markup });
  }

  private insertion({ text, model, needsUnicodeFont }: Change, host: Atom): string {
    const { part } = this.paragraph,
      run = model.element.parent as Element;
    const changes = {
      ...(needsUnicodeFont && model.look ? forUnicode(model.look, UNICODE_FONT) : {}),
      'w:rPrChange': '',
    };
    const ours = `<w:ins ${this.signer.signature()}><w:r>${propertiesWith(part, run, changes)}${textMarkup(text)}</w:r></w:ins>`;
    // One insertion cannot lie in another, so the author's own is parted around it.
    const holder = host.element.parent?.parent as Element;
    return isInsertion(holder) ? `</${holder.tag}>${ours}${this.renumbered(part.startTagOf(holder))}` : ours;
  }

  /** The edit that turns an atom into runs of its own, with the marks between them. */
  private split(atom: Atom): Fix {
    const { part } = this.paragraph,
      { element, text } = atom;
    const run = element.parent as Element,
      properties = childOf(run, 'w:rPr');
    const opening = (): string => part.startTagOf(run) + this.renumbered(properties ? part.sourceOf(properties) : ''),
      closing = `</${run.tag}>`;
    const [marks, deletions] = [this.marks.get(atom) ?? [], this.deletions.get(atom) ?? []];
    const inside = (offset: number): number => Math.max(0, Math.min(text.length, offset));
    const offsets = [
      0,
      text.length,
      ...marks.map(({ at }) => at),
      ...deletions.flatMap(({ start, end }) => [start, end]),
    ];
    const cuts = [...new Set(offsets.map(inside))].sort((a, b) => a - b);
    const markupAt = new Map<number, string[]>();
    for (const { at, markup } of marks) append(markupAt, inside(at), markup);
    const pieces = cuts.map((cut, index) => {
      const before = markupAt.get(cut)?.join('') ?? '';
      if (cut === text.length) return before;
      const deletion = deletions.at(lastAtOrBefore(deletions.length, at => deletions[at].start, cut)),
        isDeleted = deletion !== undefined && deletion.start <= cut && cut < deletion.end;
      const content = holdsText(element)
        ? textMarkup(text.slice(cut, cuts[index + 1]), isDeleted)
        : part.sourceOf(element);
      const piece = opening() + content + closing;
      return before + (isDeleted ? `<w:del ${this.signer.signature()}>${piece}</w:del>` : piece);
    });
    const isFirst = run.children.find(({ name }) => name !== 'w:rPr') === element,
      isLast = run.children.at(-1) === element;
    return {
      start: isFirst ? run.start : element.start,
      end: isLast ? run.end : element.end,
      text: (isFirst ? '' : closing) + pieces.join('') + (isLast ? '' : opening()),
    };
  }

  /** A copy of a tracked change needs a number of its own. */
  private renumbered(markup: string): string {
    return markup.replace(/(?<=:id=["'])\d+/g, () => String(this.signer.nextId()));
  }
}
