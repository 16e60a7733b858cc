import { excerpt } from './block-views';
import { cutDirectives } from './directives';
import { findPassages } from './layout';
import { blankLine, splitLines } from './lines';
import { readMessage } from './message';
import type { Prose } from './prose';

/** Below this line, `git commit --verbose` shows the diff. */
const SCISSORS = /^# -+ >8 -+$/m;
const COMMENT_OR_TRAILER = /^(?:#|[A-Z][a-z]*(?:-[A-Za-z]+)+: )/;

export function readCommitMessage(source: string): Prose {
  const { lines, comments } = cutDirectives(splitLines(source.slice(0, SCISSORS.exec(source)?.index)));
  const [subject, ...body] = lines.map(line => (COMMENT_OR_TRAILER.test(line.text) ? blankLine(line.start) : line));
  const passages = findPassages([subject, blankLine(subject.end), ...body]);
  return { blocks: passages.flatMap(passage => readMessage(excerpt(source, passage, 'fragment'), 'wraps')), comments };
}
