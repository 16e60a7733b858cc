import assert from 'node:assert/strict';
import { check, fix, type Options } from '../../server/src/api';
import { MISSPELT, RIGHT, SPACE_BEFORE_DANDA, WRONG } from '../support/bangla';
import { HOLDERS } from './formats/support';

describe('the API', () => {
  it('gives findings with their places, and counts words', () => {
    const { findings, words } = check(`# Title\n\n${WRONG}`, { format: 'markdown' });
    assert.deepEqual(
      findings.map(({ rule, line, column }) => [rule, line, column]),
      [['spelling', 3, WRONG.indexOf(MISSPELT) + 1]],
    );
    assert.equal(words, 5);
  });

  it('gives the same prose the same findings in every format', () => {
    for (const [format, hold] of HOLDERS) {
      const text = hold(`${WRONG} ${SPACE_BEFORE_DANDA}`);
      assert.deepEqual(
        check(text, { format, rules: { 'changed-end-mark': 'off' } }).findings.map(({ rule }) => rule),
        ['spelling', 'punctuation'],
        format,
      );
    }
  });

  it('sees no error in markup', () => {
    for (const text of [
      'এখানে `a` এবং `x` এবং `y` লিখুন।',
      'আমরা **ঢাকা**য় থাকি।',
      'সে বাড়ি চলে গেল।<br/>সে আর এল না।',
    ]) {
      assert.deepEqual(check(text, { format: 'markdown' }).findings, []);
    }
  });

  it('checks a translation against its source, beside its Bangla', () => {
    const text = JSON.stringify({ a: '%(cont)sটি ফাইল', b: WRONG }, undefined, 1);
    const source = JSON.stringify({ a: '%(count)s files', b: 'It starts tomorrow.' });
    const found = (options: Options) =>
      check(text, { format: 'json', ...options }).findings.map(({ rule, line }) => `${rule} ${line}`);
    assert.deepEqual(found({ source }), ['placeholder 2', 'spelling 3']);
    assert.deepEqual(found({ source, rules: { placeholder: 'off' } }), ['spelling 3']);
    assert.deepEqual(found({}), ['spelling 3']);
    assert.equal(fix(text, { format: 'json', source }), fix(text, { format: 'json' }));
  });

  it('checks a PO file against the source that it holds, if it is Bangla', () => {
    const rulesIn = (language: string) =>
      check(`msgid ""\nmsgstr ""\n"Language: ${language}\\n"\n\nmsgid "%d files"\nmsgstr "ফাইল"\n`, {
        format: 'po',
      }).findings.map(({ rule }) => rule);
    assert.deepEqual([rulesIn('bn'), rulesIn('as')], [['placeholder'], []]);
  });

  it('refuses a source that it would not use', () => {
    assert.throws(() => check(RIGHT, { source: 'Hello' }), /"plaintext" cannot be compared.*json/);
    assert.throws(() => check(RIGHT, { format: 'po', source: '' }), /hold their own source/);
    assert.throws(() => check('{}', { format: 'json', source: {} as string }), /source must be a string/);
  });

  it('applies certain fixes', () => assert.equal(fix(RIGHT.replace('।', ' ।')), RIGHT));

  it('names a faulty option', () => {
    assert.throws(
      () => check(RIGHT, { sensitivity: 'max' } as unknown as Options),
      /"sensitivity" should be "low" or "normal" or "high", not "max"/,
    );
    assert.throws(() => check(RIGHT, { format: 'word' } as unknown as Options), /no format named "word"/);
  });
});
