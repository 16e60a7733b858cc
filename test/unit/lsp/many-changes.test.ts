import assert from 'node:assert/strict';
import fc from 'fast-check';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { asOneIfMany } from '../../../server/src/lsp/many-changes';

const textOf = (size: object) => fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\r\n'), ...size });
const CHANGE = fc.record({ at: fc.nat(200), length: fc.nat(2), text: textOf({ maxLength: 2 }) });

describe('asOneIfMany', () => {
  it('gives the text that the changes give one by one, in whatever order they come', () => {
    let merged = 0;
    fc.assert(
      fc.property(
        textOf({ minLength: 200, maxLength: 220 }),
        fc.array(CHANGE, { minLength: 5, maxLength: 8 }),
        fc.boolean(),
        (text, edits, lastFirst) => {
          const [one, other] = [text, text].map(content => TextDocument.create('', '', 0, content));
          const changes = (lastFirst ? edits.toSorted((a, b) => b.at - a.at) : edits).map(({ at, length, text }) => ({
            range: { start: one.positionAt(at), end: one.positionAt(at + length) },
            text,
          }));
          const together = asOneIfMany(one, changes);
          merged += Number(together.length === 1);
          assert.equal(
            TextDocument.update(one, together, 1).getText(),
            TextDocument.update(other, changes, 1).getText(),
          );
        },
      ),
      { seed: 1, numRuns: 300 },
    );
    assert.ok(merged > 20);
  });
});
