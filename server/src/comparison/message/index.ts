import type { Literal } from '../../formats/entries/label';
import { OPAQUE } from '../../text/script';
import type { Span } from '../../text/span';
import type { Pair } from '../pair';
import { type Word, wordsIn } from '../words';
import { hiddenBy, type Structure } from './choices';
import { dialectOf } from './dialect';
import { literalsIn, type PlacedLiteral, placeLiterals } from './literals';
import type { Notation } from './notations';
import { findPlaceholders, masked } from './placeholders';
import { type MessageTag, tagsOf } from './tags';

/** One side of a pair, taken apart. */
export interface Side extends Structure {
  readonly text: string;
  readonly tags: readonly MessageTag[];
  readonly literals: readonly PlacedLiteral[];
  /** The text without its placeholders and escaped signs. */
  readonly rest: string;
  /** What a reader sees of the usual branch of each choice, at the offsets of `text`: `OPAQUE` for what the program fills in, and spaces for markup. */
  readonly plain: string;
  /** Those of `plain`. */
  readonly words: readonly Word[];
}

export interface Sides {
  readonly pair: Pair;
  readonly source: Side;
  readonly target: Side;
  /** The source's form for many, or else the source. */
  readonly many: Side;
  readonly notations: readonly Notation[];
  /** The file names the notation, so the program is known to read every sign of it. */
  readonly isDeclared: boolean;
}

const ENTITY_OR_COMMENT = /&#?\w+;|<!--.*?-->/g;

function sideOf(
  text: string,
  structure: Structure,
  found: Pick<Side, 'placeholders' | 'rest'>,
  others: readonly string[],
  given?: readonly Literal[],
): Side {
  const placeholders = [...structure.placeholders, ...found.placeholders];
  const tags = tagsOf(text, others);
  const literals = given ? placeLiterals(text, given) : literalsIn(text);
  const entities = Array.from(text.matchAll(ENTITY_OR_COMMENT), ({ 0: { length }, index }): Span => ({
    start: index,
    end: index + length,
  }));
  const filled = masked(
    text,
    [...placeholders, ...literals, ...entities, ...tags.filter(({ type }) => type === 'empty')],
    OPAQUE,
  );
  const markup = [
    ...tags.filter(({ type, name }) => type !== 'empty' || name === 'br'),
    ...hiddenBy(structure.choices, 'other'),
  ];
  const plain = masked(filled, markup, ' ');
  const { choices, error } = structure;
  return { text, placeholders, choices, error, tags, literals, rest: found.rest, plain, words: wordsIn(plain) };
}

/** Reads both sides of a pair in the same way. */
export function sidesOf(pair: Pair): Sides {
  const { notations, isDeclared = false, parse } = dialectOf(pair);
  const manyText = pair.plural?.source ?? pair.source;
  const read = (text: string, isTarget: boolean, literals?: readonly Literal[]): Side => {
    const structure = parse?.(text, isTarget) ?? { placeholders: [], choices: [] };
    const found = findPlaceholders(masked(text, structure.placeholders), notations);
    return sideOf(text, structure, found, [pair.source, manyText], literals);
  };
  const source = read(pair.source, false, pair.block?.sourceLiterals);
  const many = manyText === pair.source ? source : read(manyText, false);
  return { pair, source, many, target: read(pair.value.text, true, pair.block?.literals), notations, isDeclared };
}
