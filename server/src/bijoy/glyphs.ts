import compiled from '../knowledge/compiled/bijoy.json';
import { lazy } from '../text/memo';

/** A line of server/data/bijoy/glyphs.tsv, which explains the fields. */
export interface Glyph {
  readonly character: string;
  readonly readings: readonly string[];
  readonly beside: string;
}

export const GLYPHS: readonly Glyph[] = compiled.glyphs;
export const REPH = 'র্';
/** These are drawn, and so typed, before their consonant. */
export const EARLY_SIGN = /^[িেৈ]$/;

const byCharacter = lazy(() => new Map(GLYPHS.map(({ character, readings }) => [character, readings])));

/** The commonest first. A character that Bijoy leaves as it is stands for itself. */
export function readingsOf(character: string): readonly string[] {
  return byCharacter().get(character) ?? [character];
}

const conjuncts = lazy(() => new Set(GLYPHS.map(({ readings }) => readings[0]).filter(text => /^.্./.test(text))));

/** Whether the font draws this conjunct with one glyph. */
export function isOneGlyph(letters: string): boolean {
  return conjuncts().has(letters);
}

export function isBijoyFont(name: string): boolean {
  const words = name.split(/[^A-Za-z]+/);
  return compiled.fonts.find(({ ending }) => words.some(word => word.endsWith(ending)))?.isBijoy ?? false;
}
