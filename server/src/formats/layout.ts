import { wordClass } from '../knowledge/word-classes';
import { withUsualLetters } from '../text/normalise';
import type { Span } from '../text/span';
import { splitAtBlankLines, type Line } from './lines';

/** Lines that belong together, without their list marker. */
export interface Passage extends Span {
  /** It stands between blank lines, is wrapped or is long, as a paragraph does. */
  readonly standsAlone: boolean;
  /** The list marker that stands before it. */
  readonly marker: string;
}

const LIST_MARKER = /^\s*(?:[-*+•◦▪‣–—#]+|@[a-z]+|\(?(?:\p{Nd}{1,3}(?:\.\p{Nd}{1,3})*|[কখগঘঙচছজঝঞa-z])[.)।])\s+/u;
/** It stays in its passage, where it shows that someone speaks. */
const SPEECH_DASH = /[–—]/;
const RULED_LINE = /^\s*([-=_*~])\1{2,}\s*$/;
const SENTENCE_ENDS_INSIDE = /[।৷?!][’”]? \S/;
const SENTENCE_END = /[।৷|?!]|\.(?:\s|$)/;
const ENDS_IN_MARK = /[,;।॥৷|?!—–]$/;
const LAST_TWO_LETTERS = /[\p{L}\p{M}]{2}(?=[^\p{L}\p{M}]*$)/u;
const FIRST_WORD = /\S+/;

/** In UTF-16 units. Longer lines are paragraphs, and lines of a narrow column are more often verse or a list than wrapped. */
const WIDEST_WRAP = 160,
  NARROW_COLUMN = 36;
/** Wrapping by eye or by display width is uneven, since vowel signs and conjuncts take units but little room. */
const FULL_LINE = 0.72;
const WIDEST_VERSE = 60;
/** The share of a verse's lines that end in a mark or rhyme. */
const CLOSED_IN_VERSE = 0.6;
/** A rhyme is looked for within so many units of a line's end. */
const RHYME_REACH = 8;

function isUnfinished(line: string): boolean {
  const space = line.lastIndexOf(' ');
  return (
    line.endsWith(',') ||
    line.endsWith(';') ||
    (space >= 0 && wordClass('leaves-line-unfinished').has(line.slice(space + 1)))
  );
}

/** How far a line would have reached with the next line's first word on it. */
function reach(line: string, next: string): number {
  return line.length + 1 + (FIRST_WORD.exec(next)?.[0].length ?? 0);
}

/** Most lines of verse end in a mark or rhyme with a neighbour, which wrapped lines do only by chance. Its sentences end with its lines. */
function isVerse(texts: readonly string[]): boolean {
  if (texts.some(text => SENTENCE_ENDS_INSIDE.test(text))) return false;
  const rhymes = texts.map(text => LAST_TWO_LETTERS.exec(text.slice(-RHYME_REACH))?.[0]);
  const rhymed = (index: number): boolean =>
    rhymes[index] !== undefined &&
    !wordClass('no-rhyme').has(rhymes[index]) &&
    [-2, -1, 1, 2].some(step => rhymes[index + step] === rhymes[index]);
  const closed = texts
    .slice(0, -1)
    .filter((text, index) => rhymed(index) || (texts.length > 2 && ENDS_IN_MARK.test(text)));
  return closed.length > CLOSED_IN_VERSE * (texts.length - 1);
}

/** For each line but the last, whether the break after it is only a wrap. */
function findWraps(texts: readonly string[]): boolean[] {
  // A long address on a line of its own says nothing about the width.
  const width = texts.reduce((widest, text) => (text.includes(' ') ? Math.max(widest, text.length) : widest), 0);
  const breaks = texts.slice(0, -1);
  // Lines that never end a sentence are a list, an address or unpunctuated verse, however even they are.
  const hasSentences = texts.some(text => SENTENCE_END.test(text.replace(LIST_MARKER, '')));
  if (!hasSentences || (width <= WIDEST_VERSE && isVerse(texts))) return breaks.map(() => false);

  const fullLine = width < NARROW_COLUMN ? width : FULL_LINE * width;
  return breaks.map((text, index) => {
    const next = texts[index + 1];
    if (LIST_MARKER.test(next) || RULED_LINE.test(next) || RULED_LINE.test(text)) return false;
    return isUnfinished(text) || (text.length <= WIDEST_WRAP && reach(text, next) >= fullLine);
  });
}

function passagesOf(lines: readonly Line[]): Passage[] {
  // Lengths must not depend on how য় and ো are encoded.
  const texts = lines.length > 1 ? lines.map(({ text }) => withUsualLetters(text.trimEnd())) : [];
  const wraps = lines.length > 1 ? findWraps(texts) : [];
  const passages: Passage[] = [];
  for (let first = 0, last = 0; last < lines.length; last++) {
    if (wraps[last]) continue;
    const marker = LIST_MARKER.exec(lines[first].text)?.[0] ?? '';
    const start = lines[first].start + (SPEECH_DASH.test(marker) ? marker.search(SPEECH_DASH) : marker.length),
      { end } = lines[last];
    const whole = first === 0 && last === lines.length - 1;
    passages.push({
      start,
      end,
      marker,
      standsAlone: !marker && (whole || last > first || texts[first].length > WIDEST_WRAP),
    });
    first = last + 1;
  }
  return passages;
}

/** A blank line ends a passage. A single line break may be a hard wrap or the end of a heading, an item or a line of verse: the layout tells. */
export function findPassages(lines: readonly Line[]): Passage[] {
  return splitAtBlankLines(lines).flatMap(passagesOf);
}
