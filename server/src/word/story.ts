import { OPAQUE } from '../text/script';
import { lastAtOrBefore } from '../text/search';
import type { Span } from '../text/span';
import { runToEnd, type Steps } from '../text/steps';
import type { Look, Styles } from './styles';
import { childOf, closest, forEachIn, type Part, siblingsAfter } from './xml';
import type { Element } from './element';

export const LINE_BREAK = '\u2028';

/** What the children of a run read as, besides text. */
const READ_AS: Readonly<Partial<Record<string, string>>> = {
  'w:tab': '\t',
  'w:ptab': '\t',
  'w:br': LINE_BREAK,
  'w:cr': LINE_BREAK,
  'w:noBreakHyphen': '-',
  'w:softHyphen': '\u00ad',
  'w:sym': OPAQUE,
  'w:object': OPAQUE,
  'w:ruby': OPAQUE,
  'w:pgNum': OPAQUE,
};
const HOLDS_BLOCKS = /^w:(?:document|body|tbl|tr|tc|sdt|sdtContent|footnotes|endnotes)$/;
const DELETIONS = new Set(['w:del', 'w:moveFrom']);

/** A child of a run that reads as something, or a formula. */
export interface Atom {
  readonly element: Element;
  readonly text: string;
  /** Where it starts in the text of its paragraph. */
  readonly at: number;
  /** A formula has none. */
  readonly look?: Look;
}

export interface Paragraph {
  readonly part: Part;
  readonly element: Element;
  readonly atoms: readonly Atom[];
  /** As it is stored, which may be in Bijoy. */
  readonly text: string;
  /** Not text that is deleted or hidden, or the copy of a text box for older versions of Word. */
  readonly isShown: boolean;
}

export const holdsText = ({ name }: Element): boolean => name === 'w:t' || name === 'w:delText';
export const isInsertion = ({ name }: Element): boolean => name === 'w:ins' || name === 'w:moveTo';
/** Text that was moved away is stored as other text is. */
export const isDeleted = (element: Element): boolean => closest(element, ({ name }) => name === 'w:del') !== undefined;

/** The atoms that have some of a span. An empty span has none, unless the one `nearby` will do. */
export function atomsIn({ atoms, text }: Paragraph, { start, end }: Span, nearby = false): Atom[] {
  const indexAt = (offset: number): number => lastAtOrBefore(atoms.length, index => atoms[index].at, offset);
  if (start < end && start < text.length) return atoms.slice(indexAt(start), indexAt(end - 1) + 1);
  return nearby ? [atoms[indexAt(start - 1)]] : [];
}

/** The atoms of a paragraph so far. */
class Collected {
  readonly atoms: Atom[] = [];
  text = '';

  add(element: Element, text: string, look?: Look): void {
    if (text !== '') this.atoms.push({ element, text, at: this.text.length, look });
    this.text += text;
  }
}

/** Reads the paragraphs of the body, a header or the like. A text box is a story of its own, and comes after its paragraph. */
class StoryReader {
  readonly paragraphs: Paragraph[] = [];
  private shown = new Collected();
  private unseen: Collected[] = [];
  private boxes: Element[] = [];
  /** For each field that is open, whether its code is still being read. */
  private readonly fields: boolean[] = [];

  constructor(
    private readonly part: Part,
    private readonly styles: Styles,
    private readonly isShown: boolean,
  ) {}

  /** A step for each paragraph. */
  *readBlocks(element: Element): Steps<void> {
    if (!HOLDS_BLOCKS.test(element.name)) {
      this.read(element, false);
      if (element.name === 'w:p') yield;
    } else for (const child of element.children) yield* this.readBlocks(child);
  }

  private read(element: Element, isGone: boolean): void {
    const { name, children } = element;
    if (name === 'w:r') return this.readRun(element, isGone);
    if (name === 'm:oMath' || name === 'm:oMathPara') return isGone ? undefined : this.shown.add(element, OPAQUE);
    for (const child of children) this.read(child, isGone || DELETIONS.has(name) || name === 'mc:Fallback');
    if (name === 'w:p') this.endParagraph(element);
  }

  private readRun(run: Element, isGone: boolean): void {
    const look = this.styles.lookOf(this.part, run),
      isSeen = !isGone && !look.isHidden;
    for (const child of run.children) {
      if (child.name === 'w:fldChar' && !isGone) this.followField(child.attributes.fldCharType);
      else if (child.name !== 'w:rPr' && child.children.length > 0) this.findBoxes(child);
      const text = holdsText(child) ? child.text.replace(/[\r\n]/g, ' ') : (READ_AS[child.name] ?? pictureIn(child));
      if (text) this.collectorFor(isSeen && !this.fields.includes(true)).add(child, text, look);
    }
  }

  /** Unseen text is kept in stretches, so that no word is made of two deletions. */
  private collectorFor(isSeen: boolean): Collected {
    const last = this.unseen.at(-1);
    if (isSeen) return this.shown;
    if (last && last.atoms[0].element.start > (this.shown.atoms.at(-1)?.element.start ?? 0)) return last;
    return this.unseen[this.unseen.push(new Collected()) - 1];
  }

  private followField(mark: string | undefined): void {
    if (mark !== 'begin') this.fields.pop();
    if (mark !== 'end') this.fields.push(mark === 'begin');
  }

  private findBoxes(element: Element): void {
    forEachIn(element, inner => {
      if (inner.name === 'w:txbxContent') this.boxes.push(inner);
      return inner.name !== 'w:txbxContent';
    });
  }

  private endParagraph(element: Element): void {
    // With its mark deleted, a paragraph runs on into the next.
    const mark = childOf(childOf(element, 'w:pPr'), 'w:rPr');
    if (mark?.children.some(({ name }) => DELETIONS.has(name)) && followedByParagraph(element)) return;
    const { part, shown, unseen, boxes } = this;
    for (const collected of [shown, ...unseen]) {
      const { atoms, text } = collected;
      if (text !== '')
        this.paragraphs.push({ part, element, atoms, text, isShown: this.isShown && collected === shown });
    }
    [this.shown, this.unseen, this.boxes] = [new Collected(), [], []];
    for (const box of boxes) {
      const isShown = this.isShown && !closest(box, ({ name }) => name === 'mc:Fallback' || DELETIONS.has(name));
      for (const paragraph of runToEnd(readStory(part, this.styles, box, isShown))) this.paragraphs.push(paragraph);
    }
  }
}

/** A picture in the line reads as a word, and one that floats as nothing. */
function pictureIn(element: Element): string {
  const drawing = element.name === 'w:drawing' ? element : childOf(childOf(element, 'mc:Choice'), 'w:drawing');
  return childOf(drawing, 'inline') ? OPAQUE : '';
}

function followedByParagraph(element: Element): boolean {
  for (const { name } of siblingsAfter(element)) if (name === 'w:p' || name === 'w:tbl') return name === 'w:p';
  return false;
}

export function* readStory(part: Part, styles: Styles, root = part.root, isShown = true): Steps<Paragraph[]> {
  const reader = new StoryReader(part, styles, isShown);
  yield* reader.readBlocks(root);
  return reader.paragraphs;
}
