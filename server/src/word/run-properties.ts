import type { Look } from './styles';
import { childOf, escaped, type Part } from './xml';
import type { Element } from './element';

/** It comes with Windows, and other systems put a Bangla font of their own in its place. */
export const UNICODE_FONT = 'Nirmala UI';

/** The schema fixes the order of a run's properties. Those of later versions of Word come after these, and a tracked change last. */
const ORDER =
  `rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof snapToGrid vanish
  webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText vertAlign rtl cs em lang eastAsianLayout
  specVanish oMath`
    .split(/\s+/)
    .map(name => `w:${name}`);

/** From the name of a property to its new markup. */
export type PropertyChanges = Readonly<Record<string, string>>;

/** The markup of a run's properties, with these in place of its own. */
export function propertiesWith(part: Part, run: Element, changes: PropertyChanges): string {
  const kept = (childOf(run, 'w:rPr')?.children ?? []).filter(({ name }) => !(name in changes));
  const rank = (name: string): number => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);
  const content = [...Object.entries(changes), ...kept.map(property => [property.name, part.sourceOf(property)])]
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([, markup]) => markup)
    .join('');
  return content && `<w:rPr>${content}</w:rPr>`;
}

export function fontsMarkup(font: string, latinFont = font): string {
  return `<w:rFonts w:ascii="${escaped(latinFont)}" w:hAnsi="${escaped(latinFont)}" w:cs="${escaped(font)}"/>`;
}

/** What keeps a run's look once its Bijoy is Unicode. */
export function forUnicode({ latin, bangla }: Look, font: string): PropertyChanges {
  const changes: Record<string, string> = { 'w:rFonts': fontsMarkup(font), 'w:lang': '<w:lang w:bidi="bn-BD"/>' };
  const set = (name: string, value: string): string => (changes[name] = `<${name} w:val="${escaped(value)}"/>`);
  if (latin.isBold !== bangla.isBold) set('w:bCs', latin.isBold ? '1' : '0');
  if (latin.isItalic !== bangla.isItalic) set('w:iCs', latin.isItalic ? '1' : '0');
  if (latin.size && latin.size !== bangla.size) set('w:szCs', latin.size);
  return changes;
}

export function textMarkup(text: string, isDeleted = false): string {
  const tag = isDeleted ? 'w:delText' : 'w:t';
  return text && `<${tag} xml:space="preserve">${escaped(text)}</${tag}>`;
}
