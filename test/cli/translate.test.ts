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

  describe('in a project with translations', () => {
    const entry = (english: string, bangla: string, flag = '') => `${flag}msgid "${english}"\nmsgstr "${bangla}"\n\n`;
    const files = {
      '.bangla-lint.json': '{}',
      'po/bn.po':
        entry('Open the file.', 'নথিটা মেলুন।') +
        entry('Folder', 'ঝুলি') +
        entry('I eat rice.', 'আমি অন্ন খাই।', '#, fuzzy\n') +
        entry('Delete %s', '%d বাদ দিন', '#, c-format\n'),
      'po/bn_IN.po': entry('Open the file.', 'নথিখানা খুলুন।'),
      'bn_IN/new.txt': 'Open the file.',
    };

    it('repeats their strings and terms, but none that is fuzzy or faulty', () => {
      const { stdout } = translate(folderWith(files), [], 'Open the file.\nDelete the folder.\nI eat rice.\nDelete %s');
      assert.match(stdout, /^নথিটা মেলুন।\nঝুলি.*\nআমি ভাত খাই।\n%s .*\n$/);
    });

    it('follows the region that the file’s path names', () => {
      assert.equal(translate(folderWith(files), ['bn_IN/new.txt']).stdout, 'নথিখানা খুলুন।\n');
    });

    it('gives them to check as the fix of a string left in English, with the other rules off too', () => {
      const folder = folderWith({
        ...files,
        '.bangla-lint.json': '{ "rules": { "inconsistent-translation": "off" } }',
        'web/en.json': '{"a": "Open the file."}',
        'web/bn-IN.json': '{"a": "Open the file."}',
      });
      const [{ rule, fixes }] = JSON.parse(runCli(folder, ['check', '--format', 'json', 'web/bn-IN.json']).stdout);
      assert.deepEqual([rule, fixes[0].text], ['untranslated', 'নথিখানা খুলুন।']);
    });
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
