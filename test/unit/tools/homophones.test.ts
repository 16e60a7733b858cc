import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compileHomophones } from '../../../server/tools/data/homophones';

const TWENTY = 'বিশ\tবিষ\ttwenty\tকুড়ি';
const POISON = 'বিষ\tবিশ\tpoison\tগরল';

describe('a mistake in homophones.tsv', () => {
  const folder = mkdtempSync(join(tmpdir(), 'homophones-'));
  after(() => rmSync(folder, { recursive: true }));

  for (const [mistake, lines, message] of [
    ['a partner without a line', [TWENTY], /:1: “বিষ” has no line/],
    ['a word listed twice', [TWENTY, POISON, TWENTY], /:3: “বিশ” has a line already/],
    ['a cue with two blanks', [TWENTY, `${POISON}\t_সাপের_`], /:2: A cue is one word/],
  ] as const)
    it(`stops the build at its line: ${mistake}`, () => {
      writeFileSync(join(folder, 'homophones.tsv'), lines.join('\n'));
      assert.throws(() => compileHomophones(folder), message);
    });
});
