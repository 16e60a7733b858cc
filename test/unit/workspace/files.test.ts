import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathWithin } from '../../../server/src/workspace/files';
import { findFiles } from '../../../server/src/workspace/find-files';
import { useGitHome } from '../../support/git';
import type { Files } from '../../support/project';
import { useFolders } from './support';

describe('findFiles', () => {
  const folderWith = useFolders();
  useGitHome(folderWith);
  const names = [
    'a.md',
    'a.png',
    'a.pod',
    'docs/b.txt',
    'docs/out/c.md',
    'docs/d.md',
    '[x] (y)/e.md',
    '.github/f.md',
    '.notes/h.md',
    'node_modules/g.md',
  ];
  const find = async (...paths: string[]) => {
    const root = folderWith({
      ...Object.fromEntries(names.map(name => [name, ''])),
      '.gitignore': 'out/',
      'docs/.gitignore': 'd.md',
    });
    symlinkSync(root, join(root, 'docs/loop'), 'junction');
    return (await findFiles(paths, root)).files.map(path => pathWithin(root, path));
  };
  const findAmong = async (files: Files, path: string, from = '.') => {
    const root = folderWith(files);
    return (await findFiles([path], join(root, from))).files.map(path => pathWithin(root, path));
  };

  it('takes known formats from a folder, and follows no link', async () =>
    assert.deepEqual(await find('.'), ['.github/f.md', '[x] (y)/e.md', 'a.md', 'docs/b.txt']));
  it('respects a .gitignore above the folder', async () => assert.deepEqual(await find('docs'), ['docs/b.txt']));
  it('takes a name literally before it tries a glob', async () =>
    assert.deepEqual(await find('[x] (y)'), ['[x] (y)/e.md']));
  it('expands globs, and lists each file once', async () =>
    assert.deepEqual(await find('*', '*.pod', 'a.md'), ['a.md', 'a.pod']));
  it('takes a named file even if it is ignored', async () => assert.deepEqual(await find('docs/d.md'), ['docs/d.md']));
  it('names the links that lead elsewhere and might hold a document', async () => {
    const elsewhere = folderWith({ 'a.md': '' }),
      root = folderWith({ 'own.md': '', '.gitignore': 'ignored.md' });
    const targets = {
      'out.md': join(elsewhere, 'a.md'),
      'out.png': join(elsewhere, 'a.md'),
      'ignored.md': join(elsewhere, 'a.md'),
      folder: elsewhere,
      'in.md': 'own.md',
      'loop.md': 'loop.md',
    };
    for (const [name, target] of Object.entries(targets)) symlinkSync(target, join(root, name));
    const { links } = await findFiles(['.'], root);
    assert.deepEqual(
      links.map(link => pathWithin(root, link)),
      ['folder', 'out.md'],
    );
  });
  it('searches a hidden folder only if it is named', async () => {
    for (const path of ['.notes', '.notes/*.md', '**/.notes/*', '.n*/*.md'])
      assert.deepEqual(await find(path), ['.notes/h.md']);
    assert.deepEqual(await find('*/*.md'), ['.github/f.md', '[x] (y)/e.md']);
  });
  it('takes a name after ** for a folder too', async () => assert.deepEqual(await find('**/docs'), ['docs/b.txt']));
  it('expands braces and ranges', async () => {
    const files = { 'a/ch9.md': '', 'a/ch10.md': '', 'a/ch12.md': '', 'b/c/d.md': '' };
    assert.deepEqual(await findAmong(files, 'a/ch{9..11}.md'), ['a/ch10.md', 'a/ch9.md']);
    assert.deepEqual(await findAmong(files, '{ch9,../b/*/d}.md', 'a'), ['a/ch9.md', 'b/c/d.md']);
  });
  const marked = ['@(x)', '+(x)', '!(x)', '!x', '#x', '{a,b}', '{1..2}', '(a)', '[ab]', '$x^'];
  for (const name of process.platform === 'win32' ? marked : [...marked, '*(x)', '?', 'a|b', 'a\\b', 'a\nb']) {
    it(`searches a folder named ${JSON.stringify(name)}, from outside and from within`, async () => {
      const files = { [`${name}/a.md`]: '', [`${name}/b.md`]: '', [`${name}/.gitignore`]: 'b.md' };
      for (const [path, from] of [[name], ['.'], ['**/*.md'], [`${name}/*.md`], ['.', name], ['*.md', name]])
        assert.deepEqual(await findAmong(files, path, from), [`${name}/a.md`], path);
    });
  }
  it("respects the .gitignore at a project's root where there is no repository", async () => {
    const files = { '.bangla-lint.json': '{}', '.gitignore': 'b.md', 'docs/a.md': '', 'docs/b.md': '' };
    assert.deepEqual(await findAmong(files, '.', 'docs'), ['docs/a.md']);
  });
  const encodings = ['খস\u09dcা', 'খসড\u09bcা'];
  for (const [name, pattern] of [encodings, encodings.toReversed()]) {
    it(`matches a name of ${name.length} code points by a pattern in the other encoding`, async () => {
      const files = { [`${name}/a.md`]: '', 'b.md': '' };
      assert.deepEqual(await findAmong({ ...files, '.gitignore': pattern }, '.'), ['b.md']);
      assert.deepEqual(await findAmong({ ...files, '.bangla-lint.json': `{ "ignore": ["${pattern}/"] }` }, '.'), [
        'b.md',
      ]);
      assert.deepEqual(await findAmong(files, `${pattern}/*.md`), [`${name}/a.md`]);
      // To Git this exception is for another name.
      assert.deepEqual(await findAmong({ ...files, '.gitignore': `*/\n!${pattern}` }, '.'), ['b.md']);
    });
  }
  it('refuses a path that names nothing', async () => {
    await assert.rejects(find('nope.md'), /nope\.md: no such file/);
    await assert.rejects(find('*.nope'), /no file matches/);
  });
});
