import { excerpt } from './block-views';
import { cutDirectives } from './directives';
import { findPassages } from './layout';
import { blankLine, splitLines } from './lines';
import { readMessage } from './message';
import { inParts, type Reading } from './parts';

/** Below this line, `git commit --verbose` shows the diff. */
const SCISSORS = /^# -+ >8 -+$/m;
const COMMENT_OR_TRAILER = /^(?:#|[A-Z][a-z]*(?:-[A-Za-z]+)+: )/;

/** The state is empty before the subject, and then `body` or `diff`. */
function readCommitMessage(source: string, state: string): Reading {
  if (state === 'diff') return { blocks: [], state };
  const end = SCISSORS.exec(source)?.index;
  const { lines, comments } = cutDirectives(splitLines(source.slice(0, end)));
  const prose = lines.map(line => (COMMENT_OR_TRAILER.test(line.text) ? blankLine(line.start) : line));
  if (!state) prose.splice(1, 0, blankLine(prose[0].end));
  const blocks = findPassages(prose).flatMap(passage => readMessage(excerpt(source, passage, 'fragment'), 'wraps'));
  return { blocks, comments, state: end === undefined ? 'body' : 'diff' };
}

export const COMMIT_MESSAGE = inParts(/\n\n/g, readCommitMessage);
