import { BijoyConverter } from '../bijoy/converter';
import type { Lexicon } from '../lexicon/lexicon';
import { applyFixes } from '../linter/fix-all';
import { lastAtOrBefore } from '../text/search';
import type { Fix, Span } from '../text/span';
import type { Steps } from '../text/steps';
import type { WordDocument } from './document';
import type { Place, Region } from './place';
import type { Paragraph } from './story';
import { runInTurns } from './turns';
import { closest } from './xml';
import type { Element } from './element';

/** A text box in a header counts as the header's. */
const REGIONS: readonly (readonly [name: string, region: Region])[] = [
  ['w:footnote', 'footnote'],
  ['w:endnote', 'endnote'],
  ['w:hdr', 'header'],
  ['w:ftr', 'footer'],
  ['w:txbxContent', 'text box'],
  ['w:tbl', 'table'],
];

export interface Line extends Place {
  readonly source: Paragraph;
  /** The footnote, text box or the like that holds it. */
  readonly container?: Element;
  /** What turned its Bijoy into Unicode, as edits to the stored text. */
  readonly conversions: readonly Fix[];
  /** Where the result of each starts in the document's text. */
  readonly convertedStarts: readonly number[];
}

/** The stretches of a paragraph that are set in a Bijoy font, or those that are not. */
export function stretchesOf({ atoms }: Paragraph, inBijoyFont: boolean): Span[] {
  const stretches: { start: number; end: number }[] = [];
  for (const { at, text, look } of atoms) {
    if ((look?.isInBijoyFont ?? false) !== inBijoyFont) continue;
    const last = stretches.at(-1);
    if (last?.end === at) last.end += text.length;
    else stretches.push({ start: at, end: at + text.length });
  }
  return stretches;
}

/** The edits that turn a paragraph's runs in Bijoy fonts into Unicode. */
export function fontConversions(paragraph: Paragraph, converter: BijoyConverter): Fix[] {
  return stretchesOf(paragraph, true).flatMap(stretch => converter.editsWithin(paragraph.text, stretch, 'font'));
}

/** What a reader sees of a Word document: in Unicode, with a paragraph on each line. */
export class DocumentText {
  text = '';
  readonly lines: Line[] = [];

  private constructor() {}

  static async of({ paragraphs }: WordDocument, lexicon?: () => Lexicon): Promise<DocumentText> {
    const read = new DocumentText();
    await runInTurns(read.add(paragraphs, new BijoyConverter(lexicon)));
    return read;
  }

  private *add(paragraphs: readonly Paragraph[], converter: BijoyConverter): Steps<void> {
    const numbers = new Map<Element | undefined, number>(),
      counts = new Map<Region, number>();
    for (const source of paragraphs) {
      if (!source.isShown || source.text.trim() === '') continue;
      const { region, container } = regionOf(source.element);
      if (!numbers.has(container)) {
        counts.set(region, (counts.get(region) ?? 0) + 1);
        numbers.set(container, counts.get(region) as number);
      }
      const conversions = fontConversions(source, converter),
        start = this.text.length;
      this.text += `${applyFixes(source.text, conversions)}\n`;
      const place = { paragraph: this.lines.length + 1, region, number: numbers.get(container) as number };
      this.lines.push({
        ...place,
        start,
        end: this.text.length - 1,
        source,
        container,
        conversions,
        convertedStarts: startsOf(conversions, start),
      });
      yield;
    }
  }

  /** Plain data, which does not keep the document in memory. */
  get places(): Place[] {
    return this.lines.map(({ start, end, paragraph, region, number }) => ({ start, end, paragraph, region, number }));
  }
}

function regionOf(paragraph: Element): { region: Region; container?: Element } {
  for (const [name, region] of REGIONS) {
    const container = closest(paragraph, element => element.name === name);
    if (container) return { region, container };
  }
  return { region: 'body' };
}

/** From the document's text to the stored text of its line. A span grows to whole syllables of Bijoy, and `covers` says how far. */
export function storedSpan(line: Line, span: Span): { stored: Span; covers: Span } {
  const { conversions, convertedStarts } = line;
  const map = (offset: number, side: keyof Span): { stored: number; shown: number } => {
    const index = lastAtOrBefore(conversions.length, at => convertedStarts[at], offset - 1);
    const [stored, start] = [conversions[index], convertedStarts[index]];
    if (!stored || offset <= start) return { stored: offset - line.start, shown: offset };
    const shown = { start, end: start + stored.text.length };
    return offset < shown.end
      ? { stored: stored[side], shown: shown[side] }
      : { stored: stored.end + offset - shown.end, shown: offset };
  };
  const [start, end] = [map(span.start, 'start'), map(span.end, 'end')];
  return { stored: { start: start.stored, end: end.stored }, covers: { start: start.shown, end: end.shown } };
}

function startsOf(conversions: readonly Fix[], lineStart: number): number[] {
  let shift = lineStart;
  return conversions.map(({ start, end, text }) => {
    const from = start + shift;
    shift += text.length - (end - start);
    return from;
  });
}
