import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../../../server/src/linter/fingerprint';
import { Project } from '../../../server/src/workspace/project';
import { findRoot } from '../../../server/src/workspace/root';
import { useFolders } from './support';

describe('a project', () => {
  const folderWith = useFolders();
  const configured = (config: object): string => folderWith({ '.bangla-lint.json': JSON.stringify(config) });
  const read = (root: string, name: string): string => readFileSync(join(root, name), 'utf8');

  it('is found from a file below it, but not from within another repository', () => {
    const root = folderWith({ '.bangla-lint.json': '{}', 'other/.git/HEAD': '' });
    assert.equal(findRoot(join(root, 'a/b/c.md')), root);
    assert.equal(findRoot(join(root, 'other/c.md')), undefined);
  });

  it("lays its settings over the editor's, and overrides over those", () => {
    const root = configured({
      sensitivity: 'high',
      rules: { punctuation: 'error' },
      overrides: [{ files: ['old/', '!*.txt'], register: 'sadhu', rules: { consistency: 'off' } }],
    });
    const optionsFor = (path: string) =>
      Project.open(root).optionsFor(join(root, path), { sensitivity: 'low', language: 'bn' });
    const { sensitivity, language, register, rules } = optionsFor('old/a.md');
    assert.deepEqual(
      [sensitivity, language, register, rules],
      ['high', 'bn', 'sadhu', { punctuation: 'error', consistency: 'off' }],
    );
    assert.equal(optionsFor('new/a.md').register, 'auto');
  });

  it('ignores listed paths and its own files', () => {
    const root = configured({ ignore: ['drafts/', '*.txt', '!keep.txt'] });
    const paths = [
      'drafts/a.md',
      'b/c.txt',
      '.bangla-lint/baseline.json',
      '.bangla-lint.json',
      'keep.txt',
      'a.md',
      '../d.txt',
    ];
    assert.deepEqual(
      paths.filter(path => Project.open(root).isIgnored(join(root, path))),
      paths.slice(0, 4),
    );
  });

  it('names the line and column of a mistake, and a file that it cannot read', () => {
    const { problems } = Project.open(
      folderWith({ '.bangla-lint.json': '{\r\n  "nope": 1\r\n}', '.bangla-lint/words.txt': new Uint8Array([0xff]) }),
    );
    assert.deepEqual(
      problems.map(({ line, column, message }) => [line, column, message]),
      [
        [1, 1, 'Cannot be read: not UTF-8 text; save it as UTF-8.'],
        [2, 3, 'There is no setting named "nope".'],
      ],
    );
  });

  it("adds a word once, as one line with the list's own line end", async () => {
    const root = folderWith({ '.bangla-lint/words.txt': '# terms\r\nএক' }),
      project = Project.open(root);
    await project.addWord('দুই', 'project');
    await project.addWord('দুই', 'project');
    assert.equal(read(root, '.bangla-lint/words.txt'), '# terms\r\nএক\r\nদুই\r\n');
    assert.deepEqual(project.optionsFor().words.slice(-2), ['এক', 'দুই']);
    await assert.rejects(project.addWord('ক\nখ', 'project'), /one line/);
  });

  it('loses nothing when two windows change it at once', async () => {
    const root = folderWith({ '.bangla-lint.json': '{\n\t// ours\n\t"language": "bn"\n}\n' });
    const [one, two] = [Project.open(root), Project.open(root)];
    await Promise.all([
      one.addWord('এক', 'project'),
      two.addWord('দুই', 'project'),
      one.disableRule('punctuation'),
      two.disableRule('consistency'),
    ]);
    const { words, rules } = Project.open(root).optionsFor();
    assert.deepEqual(words.slice(-2).sort(), ['এক', 'দুই']);
    assert.deepEqual(rules, { punctuation: 'off', consistency: 'off' });
    assert.match(read(root, '.bangla-lint.json'), /^\{\n\t\/\/ ours\n\t"language": "bn",\n\t"rules": \{\n\t\t"/);
  });

  it('leaves a broken configuration as it is', async () => {
    const root = folderWith({ '.bangla-lint.json': '{ "words": [' });
    await assert.rejects(Project.open(root).disableRule('punctuation'), /left unchanged/);
    assert.equal(read(root, '.bangla-lint.json'), '{ "words": [');
  });

  it('knows an ignored finding after rewrapping, but not among other words', async () => {
    const findingIn = (text: string) => ({ rule: 'spelling', start: text.indexOf('দুই'), end: text.indexOf('দুই') + 3 });
    const root = folderWith();
    await Project.open(root).ignoreFinding('এক দুই তিন', findingIn('এক দুই তিন'));
    const isIgnored = (text: string): boolean =>
      Project.open(root)
        .optionsFor()
        .ignoredFindings.includes(fingerprint(text, findingIn(text)));
    assert.deepEqual(['নতুন কথা। এক\r\n> দুই তিন', 'চার দুই তিন'].map(isIgnored), [true, false]);
  });
});
