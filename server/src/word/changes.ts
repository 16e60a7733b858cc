import { toBijoy } from '../bijoy/write';
import { narrowFix } from '../formats/narrow-fix';
import { hasBangla, OPAQUE } from '../text/script';
import { type Fix, type Span, touches } from '../text/span';
import { type Atom, atomsIn, holdsText, isInsertion, LINE_BREAK } from './story';
import { type Line, storedSpan } from './text';
import { childOf, closest, siblingsAfter } from './xml';
import type { Element } from './element';

/** A change to the stored text of a paragraph. */
export interface Change extends Fix {
  /** The new text looks as this does. */
  readonly model: Atom;
  /** Unicode takes the place of Bijoy. */
  readonly needsUnicodeFont: boolean;
}

const NOT_TEXT = new RegExp(`[${OPAQUE}${LINE_BREAK}\t\n]`);
const NO_CONTENT = /^w:(?:rPr|proofErr|lastRenderedPageBreak)$/;
const graphemes = new Intl.Segmenter('bn');

/** A content control that takes only plain text, or that Word fills from elsewhere, such as the title on a cover page. */
export function isSealed(element: Element): boolean {
  const seals = ({ name }: Element): boolean => name === 'w:text' || name === 'w:dataBinding';
  return (
    closest(element, each => each.name === 'w:sdt' && !!childOf(each, 'w:sdtPr')?.children.some(seals)) !== undefined
  );
}

function isEditable({ element, text }: Atom): boolean {
  const holder = element.parent?.parent,
    insertion = closest(element, isInsertion);
  return (holdsText(element) || !NOT_TEXT.test(text)) && !isSealed(element) && (!insertion || insertion === holder);
}

/** Word parts text at every slip of spelling, and at every change of page. */
function areNeighbours(first: Element, second: Element): boolean {
  const [run, nextRun] = [first.parent, second.parent] as Element[];
  const isClearAfter = (element: Element): boolean => {
    for (const { name, end } of siblingsAfter(element)) {
      if (end > second.start) break;
      if (!NO_CONTENT.test(name)) return false;
    }
    return true;
  };
  if (run === nextRun) return isClearAfter(first);
  const leading = nextRun.children.slice(0, nextRun.children.indexOf(second));
  return (
    run.parent === nextRun.parent &&
    [first, run].every(isClearAfter) &&
    leading.every(({ name }) => NO_CONTENT.test(name))
  );
}

/** Whether replacing all of a span loses nothing: it has one look, and no note, field or link starts or ends in it. */
function isUniform(line: Line, span: Span): boolean {
  const { part } = line.source,
    atoms = atomsIn(line.source, storedSpan(line, span).stored);
  // Word marks the spaces between Bangla words as another language and script.
  const formatOf = ({ element }: Atom): string =>
    (childOf(element.parent, 'w:rPr')?.children ?? [])
      .filter(({ name }) => name !== 'w:lang' && name !== 'w:cs')
      .map(property => part.sourceOf(property))
      .join('');
  return atoms.every(
    (atom, index) =>
      isEditable(atom) &&
      (index === 0 || (formatOf(atom) === formatOf(atoms[0]) && areNeighbours(atoms[index - 1].element, atom.element))),
  );
}

function widened(text: string, fix: Fix, { start, end }: Span): Fix {
  return { start, end, text: text.slice(start, fix.start) + fix.text + text.slice(fix.end, end) };
}

function wordByWord(text: string, fix: Fix): Fix[] {
  const [before, after] = [text.slice(fix.start, fix.end), fix.text].map(each => each.split(/(\s+)/));
  if (before.length !== after.length) return [fix];
  let end = fix.start;
  return before
    .map((word, index) => ({ start: end, end: (end += word.length), text: after[index] }))
    .filter((_, index) => before[index] !== after[index]);
}

/** A whole word is the easiest to read as a change. Failing that it is the syllables that differ, and at last the letters. */
function widestUniform(text: string, line: Line, fix: Fix): Fix {
  const letters = narrowFix(text, fix),
    segments = graphemes.segment(text.slice(fix.start, fix.end));
  const first = segments.containing(letters.start - fix.start),
    last = segments.containing(letters.end - 1 - fix.start);
  const syllables = widened(text, letters, {
    start: first ? fix.start + first.index : letters.start,
    end: last ? fix.start + last.index + last.segment.length : letters.end,
  });
  return [fix, syllables].find(each => isUniform(line, each)) ?? letters;
}

function asStored(text: string, line: Line, fix: Fix): Change | undefined {
  const { source, conversions } = line,
    { stored, covers } = storedSpan(line, fix);
  const unicode = widened(text, fix, covers).text,
    replaced = atomsIn(source, stored);
  const beside = atomsIn(source, { start: stored.start - 1, end: stored.end + 1 });
  const model = replaced[0] ?? beside.find(isEditable);
  if (!model || !replaced.every(isEditable) || NOT_TEXT.test(unicode)) return undefined;
  const isAmongBijoy = model.look?.isInBijoyFont && conversions.some(conversion => touches(conversion, stored));
  const bijoy = isAmongBijoy ? toBijoy(unicode) : undefined;
  const needsUnicodeFont = isAmongBijoy ? bijoy === undefined : hasBangla(unicode) && !hasBangla(source.text);
  return { ...stored, text: bijoy ?? unicode, model, needsUnicodeFont };
}

/** The changes that make a fix in a line of the document's text. There are none if it would touch more than text. */
export function changesFor(text: string, line: Line, fix: Fix): Change[] {
  const fixes = isUniform(line, fix) ? [fix] : wordByWord(text, fix).map(word => widestUniform(text, line, word));
  const changes = fixes.map(each => asStored(text, line, each));
  return changes.every(change => change !== undefined) ? changes : [];
}
