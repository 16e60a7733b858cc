import { excerpt } from './block-builder';
import { endsSentence, finish } from './finish';
import { splitAtBlankLines, splitLines, type Line } from './lines';
import type { Block, BlockKind, Prose } from './prose';

const LIST_MARKER = /^\s*(?:[-*+•◦▪‣–—#>]+|\(?(?:\p{Nd}{1,3}(?:\.\p{Nd}{1,3})*|[কখগঘঙচছজঝঞa-z])[.)।])\s+/u;
const RULED_LINE = /^\s*([-=_*~])\1{2,}\s*$/;

/** Nobody wraps prose narrower or wider than this, in UTF-16 units. Shorter lines are verse, and longer ones paragraphs. */
const NARROWEST_WRAP = 36, WIDEST_WRAP = 160;
/** Wrapping by eye or by display width is uneven, since vowel signs and conjuncts take units but little room. */
const FULL_LINE = 0.72;

/** Whether the break after `line` is there only because the next word did not fit, or falls in mid-sentence. */
function isWrap(line: Line, next: Line, width: number): boolean {
  if (LIST_MARKER.test(next.text) || RULED_LINE.test(next.text) || RULED_LINE.test(line.text)) return false;
  const text = line.text.trimEnd();
  if (width < NARROWEST_WRAP) return false;
  if (/[,;]$/.test(text)) return true;
  const nextWord = /\S+/.exec(next.text)?.[0] ?? '';
  return text.length <= WIDEST_WRAP && text.length + 1 + nextWord.length >= FULL_LINE * width;
}

function blockOf(source: string, lines: readonly Line[], alone: boolean): Block[] {
  const marker = LIST_MARKER.exec(lines[0].text)?.[0] ?? '';
  const last = lines[lines.length - 1];
  const isParagraph = !marker && (alone || endsSentence(last.text) || last.end - lines[0].start > WIDEST_WRAP);
  const kind: BlockKind = isParagraph ? 'paragraph' : 'fragment';
  return finish(excerpt(source, { start: lines[0].start + marker.length, end: last.end }, kind));
}

function readGroup(source: string, lines: readonly Line[]): Block[] {
  if (lines.length === 1) return blockOf(source, lines, true);
  const width = lines.reduce((widest, line) => Math.max(widest, line.text.trimEnd().length), 0);
  // Lines that never end a sentence are a list, an address or unpunctuated verse, however even they are.
  const hasSentences = lines.some(line => /[।৷|?!]|\.(?:\s|$)/.test(line.text.replace(LIST_MARKER, '')));
  const runs: Line[][] = [[lines[0]]];
  for (let index = 1; index < lines.length; index++) {
    if (hasSentences && isWrap(lines[index - 1], lines[index], width)) runs[runs.length - 1].push(lines[index]);
    else runs.push([lines[index]]);
  }
  return runs.flatMap(run => blockOf(source, run, runs.length === 1));
}

/** A blank line ends a block. Whether a single line break does is judged from the layout. */
export function readPlainText(source: string): Prose {
  return { blocks: splitAtBlankLines(splitLines(source)).flatMap(lines => readGroup(source, lines)) };
}
