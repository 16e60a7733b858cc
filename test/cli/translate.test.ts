import assert from 'node:assert/strict';
import { runCli } from '../support/project';
import { useFolders } from '../unit/workspace/support';

function translate(cwd: string, args: string[], input = '') {
  return runCli(cwd, ['translate', ...args], { input });
}

describe('bangla-lint translate', () => {
  const folderWith = useFolders();

  it('answers line for line, with an empty line and a reason where it declines', () => {
    const { status, stdout, stderr } = translate(folderWith({}), [], 'I eat rice.\r\n\nthe of and\nWhat is your name?');
    assert.deepEqual([status, stdout], [0, 'আমি ভাত খাই।\n\n\nআপনার নাম কী?\n']);
    assert.equal(stderr, 'bangla-lint: line 3: No rule covers the structure of the sentence.\n');
  });

  it('reads Bangla in English, and puts a gloss on standard error', () => {
    const { status, stdout, stderr } = translate(folderWith({}), ['--to', 'en'], 'আমি ভাত খাই।\nঝঞঝঞ কলম\nHello\n');
    assert.deepEqual([status, stdout], [0, 'I eat rice.\n\n\n']);
    assert.equal(
      stderr,
      'bangla-lint: line 2: [word by word: ঝঞঝঞ? · pen]\nbangla-lint: line 3: There is no Bangla to read in English.\n',
    );
  });

  it('follows the project’s settings, unless a flag says otherwise', () => {
    const folder = folderWith({
      '.bangla-lint.json': '{ "you": "তুমি", "glossary": { "name": "ডাকনাম" } }',
      'a.txt': 'What is your name?',
    });
    assert.equal(translate(folder, ['a.txt']).stdout, 'তোমার ডাকনাম কী?\n');
    assert.equal(translate(folder, ['--you', 'apni'], 'What is your name?').stdout, 'আপনার ডাকনাম কী?\n');
  });

  it('prints several drafts, and looks words up', () => {
    assert.match(translate(folderWith({}), ['--drafts', '2'], 'He reads books.').stdout, /^\S+ বই \S+\t\S+ বই \S+\n$/);
    assert.equal(translate(folderWith({}), ['--look-up'], 'কলমগুলো').stdout, 'কলমগুলো: pen\n');
  });

  it('exits with 2 on a missing file or a bad flag', () => {
    const [missing, bad] = [['absent.txt'], ['--you', 'thou']].map(args => translate(folderWith({}), args));
    assert.deepEqual([missing.status, bad.status], [2, 2]);
    assert.match(missing.stderr + bad.stderr, /absent\.txt[^]*Give one of আপনি/);
  });
});
