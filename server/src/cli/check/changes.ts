import type { Selection } from '../../linter/fix-all';
import { rememberLast } from '../../text/memo';
import { positionsIn } from '../../text/positions';
import { changedLines } from '../../workspace/git/changed-lines';
import { History } from '../../workspace/git/history';
import { type Input, STDIN } from './inputs';

function onLinesChangedFrom(earlier: string): Selection {
  const changedIn = rememberLast((text: string) => changedLines(earlier, text));
  return (text, findings) => {
    if (findings.length === 0) return findings;
    const [changed, positionOf] = [changedIn(text), positionsIn(text)];
    return findings.filter(({ start, end }) =>
      changed.slice(positionOf(start).line - 1, positionOf(Math.max(start, end - 1)).line).includes(true),
    );
  };
}

/** The inputs that differ from a Git revision, each with a way to pick the findings on its changed lines. */
export async function changesSince(revision: string, inputs: readonly Input[]): Promise<Map<Input, Selection>> {
  if (inputs.some(({ name, piped }) => piped && name === STDIN))
    throw new Error('--changed needs a path such as ".", or --stdin-filename with standard input');
  const history = new History(revision, process.cwd());
  const differing = inputs.filter(({ path, piped }) => piped || !history.hasAsItIs(path));
  const earlierTexts = history.textsOf(differing.map(({ path }) => path));

  const changes = new Map<Input, Selection>();
  for (const [index, input] of differing.entries()) {
    // Checking it will say why it cannot be read.
    const text = await input.read().catch(() => undefined);
    const earlier = earlierTexts[index] ?? history.textBeforeRenaming(input.path, text ?? '') ?? '';
    // A filter must hand back even a text without a change.
    if (text === undefined || input.piped || changedLines(earlier, text).includes(true))
      changes.set(input, onLinesChangedFrom(earlier));
  }
  return changes;
}
