import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RIGHT, SPACE_BEFORE_DANDA as SLIP } from '../support/bangla';
import { git, useGitHome } from '../support/git';
import { type Files, runCli, writeFiles } from '../support/project';
import { useFolders } from '../unit/workspace/support';

const SECRET = 'সিন্দুকের';
const PRIVATE = `${SECRET} চাবি বালিশের নিচে আছে ।\n\n`.repeat(3);
const PUBLIC = `${RIGHT}\n\n${RIGHT}\n\n${RIGHT}\n\n${SLIP}\n`;

describe('private text', () => {
  const folderWith = useFolders();
  useGitHome(folderWith);
  const run = (folder: string, command: string) => runCli(folder, command.split(' '));
  const project = (files: Files): string => {
    const folder = folderWith({ 'a.md': PUBLIC, ...files });
    git(folder, 'init');
    return folder;
  };
  // The folder is also the home of the command.
  const HIDING_PLACES: Files = {
    '.gitignore': 'by-git/',
    '.git/info/exclude': 'excluded.md',
    'git/ignore': 'global.md',
    '.bangla-lint.json': '{ "ignore": ["by-config/"] }',
    'docs/.bangla-lint.json': '{ "ignore": ["nested/"] }',
    ...Object.fromEntries(
      'by-git/a excluded global by-config/a docs/nested/a .history/a .trash/a docs/.notes/a .diary'
        .split(' ')
        .map(name => [`${name}.md`, PRIVATE]),
    ),
  };

  for (const command of ['check .', 'score .', 'tokenise .', 'export --counts .', 'tokenise **/*.md']) {
    it(`is not read by ${command}`, () => {
      const { stdout } = run(project(HIDING_PLACES), command);
      assert.deepEqual([stdout.includes('যাব'), stdout.includes(SECRET)], [true, false]);
    });
  }

  it('in a table is checked, and learned from only if it is named', () => {
    const folder = project({ 'people.csv': PRIVATE });
    assert.match(run(folder, 'check .').stdout, /people\.csv/);
    assert.match(run(folder, 'train').stdout, /Learned from 1 file /);
    assert.match(run(folder, 'train a.md people.csv').stdout, /Learned from 2 files /);
  });

  it('gets into no model, baseline or evaluation', () => {
    const folder = project(HIDING_PLACES);
    assert.match(run(folder, 'train').stdout, /Learned from 1 file and 19 words/);
    const { stdout } = run(folder, 'export');
    assert.deepEqual([stdout.includes('আগামীকাল'), stdout.includes(SECRET)], [true, false]);
    assert.equal(JSON.parse(run(folder, 'evaluate --format json').stdout).words, 19);
    run(folder, 'check --write-baseline base.json .');
    assert.deepEqual(Object.keys(JSON.parse(readFileSync(join(folder, 'base.json'), 'utf8')).files), ['a.md']);
  });

  it('leaves a baseline that held it, when that is written again', () => {
    const names = ['.history/a.md', 'a.md', 'by-config/a.md', 'excluded.md', 'named.dat'];
    const files = Object.fromEntries(names.map(name => [name, ['punctuation: আছে [ ।]']]));
    const folder = project({ ...HIDING_PLACES, 'named.dat': '', 'base.json': JSON.stringify({ version: 1, files }) });
    run(folder, 'check --write-baseline base.json .');
    assert.deepEqual(Object.keys(JSON.parse(readFileSync(join(folder, 'base.json'), 'utf8')).files), [
      'a.md',
      'named.dat',
    ]);
  });

  it('is not learned from a project within a folder that an outer project ignores', () => {
    const folder = project({
      'book/.bangla-lint.json': '{ "ignore": ["notes/"] }',
      'book/notes/.bangla-lint.json': '{ "faulty": true }',
      'book/notes/a.md': PRIVATE,
    });
    assert.match(run(folder, 'train').stdout, /Learned from 1 file/);
  });

  it('is learned from a repository within this one only if that is named', () => {
    const folder = project({ 'notes/a.md': PRIVATE });
    git(join(folder, 'notes'), 'init');
    const { stdout, stderr } = run(folder, 'train');
    assert.match(stdout, /Learned from 1 file/);
    assert.match(stderr, /left out .*notes: another Git repository/);
    assert.match(run(folder, 'train . notes').stdout, /Learned from 2 files/);
  });

  it('is learned from an ignored file that is named, with a warning', () => {
    const { stdout, stderr } = run(project(HIDING_PLACES), 'train a.md excluded.md');
    assert.match(stdout, /Learned from 2 files/);
    assert.match(stderr, /^bangla-lint: \S+excluded\.md: Git ignores it[^\n]+\n$/);
  });

  it('is said to be ignored where there is nothing else to learn from', () => {
    assert.match(run(project(HIDING_PLACES), 'train by-git').stderr, /by-git: holds no file .* not ignored/);
  });

  for (const config of ['.bangla-lint.json', 'docs/.bangla-lint.json']) {
    it(`stays unread while ${config} is faulty`, () => {
      const folder = project({ 'docs/secret/a.md': PRIVATE });
      writeFiles(folder, { [config]: '{\n  "ignore": "secret/"\n}' });
      for (const command of ['train', 'train docs/secret/a.md', 'evaluate --html r.html', 'export --counts .']) {
        const { status, stdout, stderr } = run(folder, command);
        assert.deepEqual([status, stdout], [2, ''], command);
        assert.ok(stderr.includes(`${join(folder, config)}:2:13: "ignore" should be`), stderr);
      }
      assert.deepEqual(
        ['.bangla-lint', 'r.html'].filter(name => existsSync(join(folder, name))),
        [],
      );
    });
  }
});
