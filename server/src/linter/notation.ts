import type { Block } from '../formats/prose';
import { wordClass } from '../knowledge/word-classes';
import { readWord } from '../syntax/words';
import { normaliseWord } from '../text/normalise';
import type { Span } from '../text/span';

// Marks are not always punctuation: programs, lists of data and writing about marks use the same characters.

/** How far a judgement looks to each side, which keeps it quick on an endless line. */
const REACH = 300;

/** A span among its neighbours, within its line. */
export interface Setting {
  readonly before: string;
  readonly written: string;
  readonly after: string;
}

export function settingOf(text: string, { start, end }: Span): Setting {
  const before = text.slice(Math.max(0, start - REACH), start);
  return {
    before: before.slice(before.lastIndexOf('\n') + 1),
    written: text.slice(start, end),
    after: text.slice(end, end + REACH).split('\n', 1)[0],
  };
}

/** The span with whatever clings to it on both sides. */
export function runOf({ before, written, after }: Setting): string {
  return before.slice(before.lastIndexOf(' ') + 1) + written + after.split(' ', 1)[0];
}

const NOTATIONS = [
  /[=\\^$<>~&_]|::/, // operators, escapes and names in code
  /\(\?|[.)\]][*+]|[[{][^\s\]}]*[,;|।][^\s\]}]*[\]}]/, // patterns, and lists in brackets
  /(?:^|["'(])\.{0,2}\/[^\s/]|\/[^\s/]*\?[^\s?]/, // paths
  /[A-Za-z][([]["'\d]|[A-Za-z]\[|["')\]]\.[A-Za-z]/, // calls and indexes
  /\s[?!][:.\w]|\s;-?\)/, // operators, and a wink
];
const NOTATION = new RegExp(NOTATIONS.map(({ source }) => source).join('|'));
const WHOLE_PATTERN = /^\^|\$$|\(\?|\.[*+]|\[[^\s\]]-[^\s\]]/;
/** The conditional operator, after a space. */
const CONDITIONAL = /^ [^।?]{1,60} : /;

const END_MARK = /[।॥৷|?!.]["'’”»)\]]*$/;
const END_MARK_REACH = 8;
const endsInMark = (text: string): boolean => END_MARK.test(text.trimEnd().slice(-END_MARK_REACH));

const SPACED_SEPARATOR = /[,;] /;
const NUMBERED_ROW = /^\p{Nd}+[,;]\P{Nd}[^]*[,;]/u;
const LAST_SEPARATOR = /[,;]$/;
const SPACE_BEFORE_SEPARATOR = / [,;]/;
const SEPARATOR = /[,;]/;
/** The most words in each of two items, and on average in more. */
const ITEM_WORDS = { ofTwo: 2, average: 3 };

/** Short items with no space after any comma, and no sentence; a numbered row; or the last item of a menu. */
function isSeparatedList({ before, written, after }: Setting): boolean {
  const line = before + written + after;
  if (line.includes(' | ') && !endsInMark(line) && after === '') return true;
  if (!SEPARATOR.test(written) || SPACED_SEPARATOR.test(line)) return false;
  if (NUMBERED_ROW.test(line)) return true;
  const sizes = line.split(SEPARATOR).map(item => item.trim().split(' ').length);
  const isShort =
    sizes.length === 2
      ? Math.max(...sizes) <= ITEM_WORDS.ofTwo
      : sizes.reduce((sum, size) => sum + size) <= ITEM_WORDS.average * sizes.length;
  return isShort && !endsInMark(line) && !LAST_SEPARATOR.test(line) && !SPACE_BEFORE_SEPARATOR.test(line);
}

const LAST_WORD = /[^\s("“‘]*$/;
const FIRST_WORD = /^[\s-]*([\p{L}\p{M}]*)/u;
const WORDS = /[\p{L}\p{M}]+/gu;
const LONGEST_WORD = 40;

const lastWordOf = (text: string): string =>
  normaliseWord(LAST_WORD.exec(text.trimEnd().slice(-LONGEST_WORD))?.[0] ?? '');
const firstWordOf = (text: string): string => normaliseWord(FIRST_WORD.exec(text)?.[1] ?? '');

export function followsVerb({ before }: Setting): boolean {
  return readWord(lastWordOf(before)).canEndClause;
}

const TABLE_ROW = /^\s*\|/;
const BRACKET_LEFT_OPEN = /[([{][^)\]}]*$/;
const BRACKET_CLOSES = /^[^([{]*[)\]}]/;
const SPACE_OR_END = /^(?:\s|$)/;
const WORD_THEN_BAR = /^[^\s|]+\|/;
const BAR_THEN_WORD = /\|[^\s|]+$/;

/** A bar that stands for the danda clings to its word and has a space after it, or ends the text. Others part alternatives, unless the text reads as sentences. */
function isSeparatorBar({ text, isValue }: Pick<Block, 'text' | 'isValue'>, span: Span, setting: Setting): boolean {
  const { before, written, after } = setting;
  if (!written.includes('|')) return false;
  if (TABLE_ROW.test(before) || written.includes('||')) return true;
  if (span.end === text.length) return false;
  if (isValue) return !text.endsWith('|');
  if (BRACKET_LEFT_OPEN.test(before) && BRACKET_CLOSES.test(after)) return true;
  const isShapedAsDanda = written.startsWith('|') && SPACE_OR_END.test(after);
  const isInRun = WORD_THEN_BAR.test(after) || BAR_THEN_WORD.test(before);
  return (
    !isShapedAsDanda &&
    (isInRun ||
      !endsInMark(text) ||
      wordClass('yes-or-no').has(firstWordOf(after)) ||
      !(followsVerb(setting) || text.endsWith('|')))
  );
}

const isNameOfMark = (word: string): boolean =>
  wordClass('name-of-mark').has(word) && !wordClass('not-a-name-of-mark').has(word);

export function namesMarks(text: string): boolean {
  return text.match(WORDS)?.some(word => isNameOfMark(normaliseWord(word))) ?? false;
}

const LEADING_SPACE_OR_HYPHEN = /^\s|^-/;
const LEADING_SPACE = /^\s/;

/** A mark that stands as a word because the text is about it. */
function isNamedMark(setting: Setting): boolean {
  const { before, written, after } = setting;
  if (!LEADING_SPACE.test(written) || !LEADING_SPACE_OR_HYPHEN.test(after)) return false;
  const next = firstWordOf(after);
  if (namesMarks(next) || (written.includes('?') && CONDITIONAL.test(after))) return true;
  if (followsVerb(setting)) return false;
  // Many sentences open with এর or মানে, so a danda needs more than the next word.
  if (written.includes('।')) return wordClass('after-named-mark').has(next) && namesMarks(before + after);
  return namesMarks(lastWordOf(before)) || wordClass('after-named-mark').has(next);
}

/** Whether the marks in this span are plainly no punctuation: part of a pattern, a path, a separated list or plural forms, or being named. */
export function isNotation(block: Pick<Block, 'text' | 'isValue'>, span: Span): boolean {
  const setting = settingOf(block.text, span);
  return (
    NOTATION.test(runOf(setting)) ||
    (block.isValue === true && WHOLE_PATTERN.test(setting.before + setting.written + setting.after)) ||
    isSeparatedList(setting) ||
    isSeparatorBar(block, span, setting) ||
    isNamedMark(setting)
  );
}
