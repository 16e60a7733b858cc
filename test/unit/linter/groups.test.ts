import assert from 'node:assert/strict';
import { applyFixes } from '../../../server/src/linter/fix-all';
import {
  describeCorrection,
  findingsLike,
  fixesMaking,
  groupFindings,
  listableWord,
} from '../../../server/src/linter/groups';
import { MISSPELT, RIGHT, SPACE_BEFORE_DANDA, SPELT_RIGHT, WRONG } from '../../support/bangla';
import { lint } from '../../support/lint';

const fileOf = (text: string) => ({ text, findings: lint(text, {}, 'markdown') });
const titlesOf = (...texts: string[]) =>
  groupFindings(texts.map(fileOf)).map(({ correction, places }) => [describeCorrection(correction), places.length]);

describe('groups of findings', () => {
  it('puts the largest first, and groups a mark whatever word it follows', () => {
    assert.deepEqual(titlesOf(`${WRONG} ${SPACE_BEFORE_DANDA}`, 'সে কাল এসেছিল ।'), [
      ['␣। → ।', 2],
      [`${MISSPELT} → ${SPELT_RIGHT}`, 1],
    ]);
  });

  it('groups across wraps and encodings, and fixes each file in its own', () => {
    const composed = (text: string): string => text.normalize().replaceAll('\u09af\u09bc', '\u09df');
    const text = 'এই বিষয় গুলো নিয়ে আমরা কাল কথা বলব।'.normalize();
    const files = [text, composed(text), text.replace(' গুলো', '\r\nগুলো')].map(fileOf);
    const [{ correction, places }] = groupFindings(files);
    assert.equal(places.length, 3);
    const right = text.replace(' গুলো', 'গুলো');
    assert.deepEqual(
      files.slice(0, 2).map(file => applyFixes(file.text, fixesMaking(correction, file))),
      [right, composed(right)],
    );
  });

  it('finds and fixes the members of one group, and no other', () => {
    const file = fileOf(`${WRONG} ${SPACE_BEFORE_DANDA} ${WRONG}`);
    const [{ correction }] = groupFindings([file]);
    assert.equal(findingsLike(correction, file).length, 2);
    assert.equal(applyFixes(file.text, fixesMaking(correction, file)), `${RIGHT} ${SPACE_BEFORE_DANDA} ${RIGHT}`);
  });

  it('describes a removal, a long text and an escape code in one short printable line', () => {
    assert.equal(describeCorrection({ rule: 'a', before: '\x1b[2J ', after: '' }), '\ufffd[2J␣ → ∅');
    assert.match(describeCorrection({ rule: 'a', before: 'আমি '.repeat(40) }), /^(?:আমি ){1,15}আমি…$/);
  });

  it('offers a word list only what it would settle', () => {
    assert.deepEqual(
      [listableWord('spelling', MISSPELT), listableWord('spacing', 'ছবি গুলো'), listableWord('agreement', 'যাই')],
      [MISSPELT, undefined, undefined],
    );
  });
});
