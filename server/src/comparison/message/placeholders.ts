import { OPAQUE } from '../../text/script';
import type { Span } from '../../text/span';
import type { Notation } from './notations';

export interface Placeholder extends Span {
  readonly text: string;
  /** The argument that it shows, whichever way it is written. */
  readonly id: string;
  /** How the program must format that argument. */
  readonly type: string;
  /** Its argument's place, if it is not named. */
  readonly index?: number;
  /** It takes the next argument. */
  readonly isUnnumbered?: boolean;
  /** The translation may leave it out. */
  readonly isOptional?: boolean;
  readonly notation?: Notation;
}

/** Every notation but a file's own list starts with one of these. */
const MAY_HOLD_ONE = /[%{}$^:~']/;

/** Hides spans from whatever reads the text next, and keeps its offsets. They may overlap. */
export function masked(text: string, spans: readonly Span[], filler = OPAQUE): string {
  if (spans.length === 0) return text;
  let result = '';
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start))
    if (end > result.length)
      result += text.slice(result.length, start) + filler.repeat(end - Math.max(start, result.length));
  return result + text.slice(result.length);
}

/** `rest` is the text without them and without escaped signs. */
export function findPlaceholders(
  text: string,
  notations: readonly Notation[],
): { placeholders: Placeholder[]; rest: string } {
  const placeholders: Placeholder[] = [];
  let rest = text;
  for (const notation of MAY_HOLD_ONE.test(text) || notations[0]?.family === 'listed' ? notations : []) {
    const read: Span[] = [];
    let next = notation.first ?? 1;
    for (const { 0: written, index: start, groups = {} } of rest.matchAll(notation.pattern)) {
      const span = { start, end: start + written.length };
      read.push(span);
      if (groups.escape) continue;
      const { name, index: given, type: spelt = '' } = groups;
      const add = (argument: string | undefined, type: string, isNamed = false): void => {
        const index = isNamed ? undefined : argument ? Number(argument) : next++;
        const { family, isOptional } = notation;
        const id = `${family} ${index ?? argument}`;
        placeholders.push({ ...span, text: written, id, type, index, isUnnumbered: !argument, isOptional, notation });
      };
      // In printf, a * takes the width from an argument of its own.
      if (notation.family === '%') for (const [, index] of spelt.matchAll(/\*(?:(\d+)\$)?/g)) add(index, 'd');
      add(
        (notation.pattern.ignoreCase ? name.toLowerCase() : name) ?? given,
        notation.plainType?.(spelt) ?? spelt,
        name !== undefined,
      );
    }
    if (read.length > 0) rest = masked(rest, read);
  }
  return { placeholders: placeholders.sort((a, b) => a.start - b.start), rest };
}
