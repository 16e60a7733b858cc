import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, statSync, symlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import { applyFix } from '../../server/src/text/span';
import { PROJECT_WITH_TERM, RIGHT, SPACE_BEFORE_DANDA as SLIP, WRONG } from '../support/bangla';
import { runConfined as run, UNPRIVILEGED, WITH_SMALL_FILES } from '../support/confined';
import { CLI, environmentWithHome, OLD_MODEL } from '../support/project';
import { useFolders } from '../unit/workspace/support';

const NOT_UTF8 = Uint8Array.from([0x95, 0x09, 0xff, 0xfe]);

const read = (folder: string, name: string): string => readFileSync(join(folder, name), 'utf8');

describe('hostile input, with little memory', () => {
  const folderWith = useFolders();

  const extremes = {
    'a 5 MB line with no danda': `${RIGHT.slice(0, -1)} `.repeat(56_000),
    'a word of 100,000 letters': 'কলম'.repeat(33_334),
    'a letter with 100,000 signs': `ক${'া'.repeat(100_000)}`,
    'NUL characters': 'আমি\0\0'.repeat(1000),
  };
  for (const [what, text] of Object.entries(extremes)) {
    it(`is checked to its end after ${what}`, () => {
      const { status, stdout } = run(folderWith({ 'a.txt': `${text}\n\n${WRONG}` }), 'check a.txt');
      assert.equal(status, 1);
      assert.match(stdout, /^a\.txt:3:17: .+\[spelling\]$/m);
    });
  }

  const forOtherCommands = {
    ...extremes,
    '10,000 nested marks': `${'“('.repeat(10_000)}আমি${')”'.repeat(10_000)}`,
    'binary data': NOT_UTF8,
  };
  for (const command of ['check --fix', 'train', 'score', 'tag', 'parse', 'translate', 'import']) {
    it(`gets from ${command} a result, or a refusal that says where`, () => {
      for (const [what, text] of Object.entries(forOtherCommands)) {
        const { status, stdout, stderr } = run(folderWith({ 'a.txt': text }), `${command} a.txt`);
        assert.match(
          stderr,
          stdout.trim() && status !== 2 && status !== null ? /^$/ : /^bangla-lint: (?:\S*a\.txt|line 1):.*\n$/,
          what,
        );
      }
    });
  }

  it('is checked or refused by name with 10,000 nested marks, in every format', () => {
    const text =
      ['[', '{', '<b>', '“', '('].map(opener => `${opener.repeat(10_000)}আমি`).join(' ') + ')'.repeat(10_000);
    const extensions =
      'txt md mdx html xml tex po json yaml srt ipynb c cpp cs css dart go java js kt lua php properties py r rb rs sh sql swift toml ts tsx';
    const names = extensions.split(' ').map(extension => `a.${extension}`);
    const { stdout, stderr } = run(
      folderWith(Object.fromEntries(names.map(name => [name, text]))),
      `check ${names.join(' ')}`,
    );
    assert.match(stdout, /^Checked [\d,]+ Bangla words/m);
    for (const line of stderr.split('\n').filter(Boolean))
      assert.match(line, /a\.\w+: (too deeply nested|holds no Bangla prose)/);
  });

  it('gets its fix at the right place after a lone surrogate, which --fix leaves as it is', () => {
    const json = JSON.stringify({ a: `\ud800 ${SLIP}` }),
      folder = folderWith({ 'a.json': json });
    run(folder, 'check --fix a.json');
    // A JSON value is never fixed unseen.
    assert.equal(read(folder, 'a.json'), json);
    const [{ fixes }] = JSON.parse(run(folder, 'check --format json a.json').stdout);
    assert.equal(applyFix(json, fixes[0]), json.replace(' ।', '।'));
  });

  it('is named and left out of training if it is binary, unless there is nothing else', () => {
    const folder = folderWith({ ...PROJECT_WITH_TERM, 'binary.txt': NOT_UTF8 });
    const { status, stdout, stderr } = run(folder, 'train');
    assert.equal(status, 0);
    assert.match(stdout, /Learned from 7 files/);
    assert.match(stderr, /left out .*binary\.txt: not UTF-8/);
    assert.match(run(folder, 'train binary.txt').stderr, /^bangla-lint: \S+binary\.txt: not UTF-8/);
  });
});

describe('a hostile file system', () => {
  const folderWith = useFolders();

  before(function () {
    if (process.platform === 'win32' || run('.', '--version', UNPRIVILEGED).status !== 0) this.skip();
  });

  function withModes(folder: string, modes: Readonly<Record<string, number>>, args: string): ReturnType<typeof run> {
    for (const [name, mode] of Object.entries(modes)) chmodSync(join(folder, name), mode);
    const result = run(folder, args, UNPRIVILEGED);
    for (const name of Object.keys(modes)) chmodSync(join(folder, name), 0o755);
    return result;
  }

  it('has a closed folder named, unless it is ignored or not asked for, and the rest checked', () => {
    const folder = folderWith({
      'docs/a.md': WRONG,
      'closed/a.md': WRONG,
      'ignored/a.md': WRONG,
      '.gitignore': 'ignored/\n',
    });
    for (const [path, expected] of [
      ['.', 'bangla-lint: closed: permission denied\n'],
      ['**/*.md', 'bangla-lint: closed: permission denied\n'],
      ['docs', ''],
    ]) {
      const { stdout, stderr } = withModes(folder, { closed: 0, ignored: 0 }, `check ${path}`);
      assert.equal(stderr, expected);
      assert.match(stdout, /^docs\/a\.md:1:17/);
    }
  });

  it('has a folder left unread whose .gitignore is closed', () => {
    const folder = folderWith({ 'a.md': RIGHT, 'docs/a.md': WRONG, 'docs/.gitignore': 'a.md' });
    const { status, stdout, stderr } = withModes(folder, { 'docs/.gitignore': 0 }, 'check .');
    assert.deepEqual([status, stderr], [2, 'bangla-lint: docs/.gitignore: permission denied\n']);
    assert.match(stdout, /in 1 file: no findings/);
  });

  it('loses nothing in a read-only folder', () => {
    const folder = folderWith({ 'docs/a.md': SLIP, 'docs/model.bin': OLD_MODEL });
    for (const args of ['check --fix docs', 'train --from-scratch --folds 0 --out docs/model.bin docs']) {
      const { status, stderr } = withModes(folder, { docs: 0o555 }, args);
      assert.deepEqual([status, read(folder, 'docs/a.md'), read(folder, 'docs/model.bin')], [2, SLIP, OLD_MODEL]);
      assert.match(stderr, /docs\/\S+: permission denied/);
    }
  });

  it('has a link loop refused when named, and passed by in a folder', () => {
    const folder = folderWith({ 'a.md': RIGHT });
    symlinkSync('.', join(folder, 'here'));
    symlinkSync('loop.md', join(folder, 'loop.md'));
    const { stdout, stderr } = run(folder, 'check . loop.md');
    assert.match(stdout, /in 1 file/);
    assert.match(stderr, /loop\.md: too many symbolic links/);
  });

  it('has a word list refused that is a pipe', () => {
    const folder = folderWith({ 'a.md': RIGHT, '.bangla-lint/ignored.txt': '' });
    spawnSync('mkfifo', [join(folder, '.bangla-lint/words.txt')]);
    assert.match(run(folder, 'check a.md').stderr, /words\.txt.*not a regular file/);
  });

  it('has a document refused that never ends', () => {
    const folder = folderWith();
    symlinkSync('/dev/zero', join(folder, 'a.md'));
    for (const command of ['check', 'tag'])
      assert.match(run(folder, `${command} a.md`).stderr, /a\.md: larger than 64 MB/);
  });

  it('has no pipe or device replaced by a model', () => {
    const folder = folderWith({ 'a.md': RIGHT });
    spawnSync('mkfifo', [join(folder, 'pipe')]);
    assert.match(run(folder, 'train --out pipe a.md').stderr, /pipe: not a regular file/);
    assert.ok(statSync(join(folder, 'pipe')).isFIFO());
  });

  it('has a model written through a link only if that leads to a model', () => {
    for (const [old, status] of [
      ['a thesis', 2],
      [OLD_MODEL, 0],
    ] as const) {
      const folder = folderWith({ 'a.md': RIGHT, '.bangla-lint/words.txt': '', 'model.bin': old });
      symlinkSync(join(folder, 'model.bin'), join(folder, '.bangla-lint/model.bin'));
      assert.deepEqual([run(folder, 'train a.md').status, read(folder, 'model.bin') === old], [status, status === 2]);
    }
  });

  // Unlike the kill below, which may come too late to tell, this always lands in the middle of the write.
  for (const [args, name] of [
    ['check --fix a.md', 'a.md'],
    ['train --out model.bin a.md', 'model.bin'],
    ['check --write-baseline base.json a.md', 'base.json'],
  ]) {
    it(`keeps the old ${name} when the command is stopped halfway through writing it`, () => {
      const files: Record<string, string> = {
        'a.md': `${SLIP}\n\n`.repeat(500),
        'model.bin': OLD_MODEL,
        'base.json': '{ "version": 1, "files": {} }',
      };
      const folder = folderWith(files),
        { signal, stderr } = run(folder, args, WITH_SMALL_FILES);
      assert.match(signal ?? stderr, /SIGXFSZ|file too large/);
      assert.equal(read(folder, name), files[name]);
    });
  }

  for (const [args, name] of [
    ['check --fix a.md', 'a.md'],
    ['train --from-scratch --folds 0 --out model.bin a.md', 'model.bin'],
  ]) {
    it(`keeps the old ${name} or the new, when the command is killed as it starts to write`, async () => {
      const files: Record<string, string> = { 'a.md': `${SLIP}\n\n`.repeat(2000), 'model.bin': OLD_MODEL };
      const [finished, killed] = [folderWith(files), folderWith(files)];
      assert.equal(run(finished, args).status, 0);
      const watcher = watch(killed, () => child.kill('SIGKILL'));
      const child = spawn(process.execPath, [CLI, ...args.split(' ')], {
        cwd: killed,
        env: environmentWithHome(killed),
        stdio: 'ignore',
      });
      await once(child, 'exit');
      watcher.close();
      assert.ok([files[name], read(finished, name)].includes(read(killed, name)));
    });
  }
});

describe('hostile names and terms', () => {
  const folderWith = useFolders();
  const HOSTILE = '\x1b[2J\x9b1m\x7f\u202e\u2028[a](b){0}';

  before(function () {
    if (process.platform === 'win32') this.skip();
  });

  const check = (format: string) => {
    const folder = folderWith({
      [`${HOSTILE}.txt`]: `${HOSTILE} ${RIGHT}`,
      [`${HOSTILE}.md`]: NOT_UTF8,
      '.bangla-lint.json': JSON.stringify({ preferredTerms: { শুরু: `ক${HOSTILE}খ` } }),
    });
    return run(folder, `check --fix --dry-run --format ${format} .`);
  };

  for (const format of ['text', 'json', 'sarif', 'github']) {
    it(`send the terminal nothing that it would obey, as ${format}`, () => {
      const { stdout, stderr } = check(format);
      assert.match(stdout, /preferred-term/);
      assert.doesNotMatch((stdout + stderr).replaceAll('\n', ''), /[\p{Cc}\u2028\u202e]/u);
    });
  }

  it('are found in a folder though they hold line breaks, unless they are ignored', () => {
    const names = ['a\nb.md', 'c\r/d.md', 'e\u2029.md'];
    const folder = folderWith({
      ...Object.fromEntries(names.map(name => [name, WRONG])),
      'c\r/.gitignore': 'f.md',
      'c\r/f.md': WRONG,
    });
    assert.deepEqual(
      JSON.parse(run(folder, 'check --format json .').stdout).map(({ file }: { file: string }) => file),
      names,
    );
  });

  it('are whole in JSON', () => assert.equal(JSON.parse(check('json').stdout)[0].file, `${HOSTILE}.txt`));

  it('make no link or placeholder in SARIF', () => {
    const { results } = JSON.parse(check('sarif').stdout).runs[0];
    assert.ok(results.at(-1).message.text.includes('\\[a\\](b){{0}}'));
  });
});
