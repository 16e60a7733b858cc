import assert from 'node:assert/strict';
import fc from 'fast-check';
import { changedLines } from '../../../server/src/workspace/git/changed-lines';

const LINES = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength: 12 });

describe('changedLines', () => {
  it('marks a changed line and a further copy, but no line for its ending', () => {
    assert.deepEqual(changedLines('\ufeffa\r\nb\r\nc', 'a\nx\nc\na\n'), [false, true, false, true, false]);
  });

  it('leaves unmarked only lines that were there, in their order, and all of them after mere insertions', () => {
    fc.assert(
      fc.property(LINES, LINES, fc.nat(12), (earlier, inserted, at) => {
        const lines = earlier.toSpliced(at, 0, ...inserted);
        const changed = changedLines(earlier.join('\n'), lines.join('\r\n'));
        assert.deepEqual(
          lines.filter((_, index) => !changed[index]),
          earlier,
        );
      }),
      { seed: 1 },
    );
  });
});
