import type { BijoyConverter } from '../bijoy/converter';
import { isBijoyFont } from '../bijoy/glyphs';
import { applyFixes } from '../linter/fix-all';
import { append } from '../text/append';
import type { Fix } from '../text/span';
import type { WordDocument } from './document';
import { forUnicode, propertiesWith, textMarkup, UNICODE_FONT } from './run-properties';
import { type Atom, atomsIn, isDeleted, type Paragraph, readStory } from './story';
import type { Look } from './styles';
import { fontConversions, stretchesOf } from './text';
import { giveWay, runInTurns } from './turns';
import { childOf, escaped, forEachIn, type Part } from './xml';
import type { Element } from './element';

/** Also the Bijoy that has lost its font, where there is no doubt of it. */
function conversionsOf(paragraph: Paragraph, converter: BijoyConverter): Fix[] {
  const { text } = paragraph;
  const strays = stretchesOf(paragraph, false).flatMap(stretch => converter.findWithin(text, stretch, 'plain'));
  return [
    ...fontConversions(paragraph, converter),
    ...strays.flatMap(stray => converter.editsWithin(text, stray, 'plain')),
  ].sort((a, b) => a.start - b.start);
}

/** A syllable that is split over several runs goes to the first. */
function newTexts(paragraph: Paragraph, conversions: readonly Fix[]): Map<Atom, string> {
  const byAtom = new Map<Atom, Fix[]>();
  for (const conversion of conversions)
    for (const [index, atom] of atomsIn(paragraph, conversion).entries())
      append(byAtom, atom, {
        start: Math.max(0, conversion.start - atom.at),
        end: conversion.end - atom.at,
        text: index === 0 ? conversion.text : '',
      });
  return new Map([...byAtom].map(([atom, fixes]) => [atom, applyFixes(atom.text, fixes)]));
}

/** A list's numbers are set in the font of its paragraphs' marks, and only a Bijoy font draws them in Bangla. */
function isFontOfNumber({ parent }: Element): boolean {
  return childOf(parent?.parent, 'w:numPr') !== undefined;
}

/** Puts the font wherever a style, theme, paragraph or other run names a Bijoy one, so that what is typed next is Unicode too. */
function fontEdits(part: Part, font: string, restyled: ReadonlySet<Element>): Fix[] {
  const edits: Fix[] = [],
    renamed = new Map<string, string>();
  const rename = (element: Element): void => {
    const startTag = part.startTagOf(element);
    const text =
      renamed.get(startTag) ??
      startTag.replace(/=(["'])(.*?)\1/g, (all, _, name) => (isBijoyFont(name) ? `="${escaped(font)}"` : all));
    renamed.set(startTag, text);
    if (text !== startTag) edits.push({ start: element.start, end: element.contentStart, text });
  };
  forEachIn(part.root, element => {
    const { name, parent, attributes } = element;
    if ((name === 'w:rFonts' && !isFontOfNumber(element)) || attributes.typeface) rename(element);
    return !(name === 'w:rPr' && parent && restyled.has(parent));
  });
  return edits;
}

/** A copy of the document in which Bijoy is Unicode in this font, and how many paragraphs had any. */
export async function convertDocument(
  document: WordDocument,
  converter: BijoyConverter,
  font = UNICODE_FONT,
): Promise<{ bytes: Uint8Array; paragraphs: number }> {
  const { stories, comments, stylesPart, theme, styles } = document;
  const edits = new Map<Part, Fix[]>(),
    restyled = new Set<Element>();
  const rewritten = new Map<Look, string>();
  const propertiesOf = (part: Part, run: Element, look: Look): string => {
    if (!rewritten.has(look)) rewritten.set(look, propertiesWith(part, run, forUnicode(look, font)));
    return rewritten.get(look) as string;
  };
  // A book repeats its words, and its edits are all held until it is written.
  const written = new Map<string, string>();
  const markupOf = (text: string, element: Element): string => {
    if (isDeleted(element)) return textMarkup(text, true);
    if (!written.has(text)) written.set(text, textMarkup(text));
    return written.get(text) as string;
  };
  let paragraphs = 0;
  for (const paragraph of document.paragraphs.concat(comments ? await runInTurns(readStory(comments, styles)) : [])) {
    await giveWay();
    const { part, isShown } = paragraph;
    const texts = newTexts(paragraph, conversionsOf(paragraph, converter));
    if (isShown && texts.size > 0) paragraphs++;
    for (const [{ element, look }, text] of texts) {
      const run = element.parent as Element,
        isRestyled = restyled.has(run);
      restyled.add(run);
      const isEmptied = text === '' && run.children.every(child => child === element || child.name === 'w:rPr');
      const replaced = isEmptied ? run : element;
      append(edits, part, { start: replaced.start, end: replaced.end, text: markupOf(text, element) });
      if (isRestyled || isEmptied || !look) continue;
      const { start, end } = childOf(run, 'w:rPr') ?? { start: run.contentStart, end: run.contentStart };
      append(edits, part, { start, end, text: propertiesOf(part, run, look) });
    }
  }
  for (const part of [...stories, comments, stylesPart, theme])
    if (part) edits.set(part, fontEdits(part, font, restyled).concat(edits.get(part) ?? []));
  return { bytes: await document.package.copyWith(edits), paragraphs };
}
