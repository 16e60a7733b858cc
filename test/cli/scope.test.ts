import assert from 'node:assert/strict';
import { chmodSync, cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { MISSPELT, RIGHT, SPACE_BEFORE_DANDA as SLIP, SPELT_RIGHT, WRONG } from '../support/bangla';
import { git, useGitHome } from '../support/git';
import { type Files, runCli, writeFiles } from '../support/project';
import { useFolders } from '../unit/workspace/support';

const MENDED = SLIP.replace(' ।', '।');
const check = (cwd: string, args: string, options = {}) => runCli(cwd, ['check', ...args.split(' ')], options);
const read = (folder: string, name: string): string => readFileSync(join(folder, name), 'utf8');
const placesIn = (cwd: string, args: string, options = {}): string[] =>
  JSON.parse(check(cwd, `-f json ${args}`, options).stdout).map(({ file, line }: never) => `${file}:${line}`);

describe('check --summary and --rule', () => {
  const folderWith = useFolders();
  const FILES = { 'a.md': `${WRONG}\n\n${SLIP}\n\n# ${WRONG}`, 'b.md': WRONG };

  it('counts by rule and by correction', () => {
    const folder = folderWith(FILES);
    const { status, stdout } = check(folder, '--summary .');
    assert.equal(status, 1);
    assert.match(stdout, /^findings {2}certain {2}files {2}rule\n +3 +2 +2 {2}spelling\n +1 +1 +1 {2}punctuation\n/);
    assert.ok(stdout.includes(`2  ${MISSPELT} → ${SPELT_RIGHT}  [spelling]\n`) && !stdout.includes('a.md'), stdout);
    const { rules, corrections } = JSON.parse(check(folder, '--summary -f json --rule spelling .').stdout);
    const counts = { rule: 'spelling', findings: 3, certain: 2, files: 2 };
    assert.deepEqual([rules, corrections], [[counts], [{ ...counts, before: MISSPELT, after: SPELT_RIGHT }]]);
  });

  it('shows and fixes only the rules that are named', () => {
    const folder = folderWith(FILES);
    assert.deepEqual(placesIn(folder, '--rule punctuation,case --rule tense .'), ['a.md:3']);
    assert.equal(check(folder, '--rule punctuation --fix .').status, 0);
    assert.deepEqual([read(folder, 'a.md'), read(folder, 'b.md')], [FILES['a.md'].replace(SLIP, MENDED), WRONG]);
  });

  it('refuses an unknown rule, and says when a known one is off', () => {
    const folder = folderWith({ ...FILES, '.bangla-lint.json': '{ "rules": { "spelling": "off" } }' });
    const { status, stderr } = check(folder, '--rule speling .');
    assert.equal(status, 2);
    assert.match(stderr, /no rule "speling".* spelling/);
    assert.match(check(folder, '--rule spelling .').stderr, /turns the rule spelling off/);
  });

  it('never writes a part of a baseline, and reads a whole one', () => {
    const folder = folderWith(FILES);
    check(folder, '--write-baseline old.json .');
    const baseline = read(folder, 'old.json');
    for (const option of ['--rule spelling', '--changed HEAD'])
      assert.match(check(folder, `--write-baseline old.json ${option} .`).stderr, /cannot be used with/);
    assert.equal(read(folder, 'old.json'), baseline);
    assert.match(
      check(folder, '--baseline old.json --rule spelling .').stdout,
      /no findings of spelling\. The baseline hides 3/,
    );
  });
});

describe('check --changed', () => {
  const folderWith = useFolders();
  useGitHome(folderWith);
  const OLD = `${WRONG}\n\n${RIGHT}\n\n${SLIP}\n`;
  const commit = (folder: string): void => void [git(folder, 'add', '-A'), git(folder, 'commit', '-m', 'More')];
  function repositoryWith(files: Files, ...options: string[]): string {
    const folder = folderWith(files);
    git(folder, 'init', '-b', 'main', ...options);
    commit(folder);
    return folder;
  }

  for (const format of ['sha1', 'sha256'])
    it(`reports on new lines, whether committed, staged, unstaged, renamed or untracked, in ${format}`, () => {
      const names = ['same', 'crlf', 'committed', 'staged', 'নথি/লেখা এক'];
      const moved = `আমাদের গ্রামে একটি নদী আছে।\n\n${OLD}`;
      const folder = repositoryWith(
        { ...Object.fromEntries(names.map(name => [`${name}.md`, OLD])), 'from.md': moved },
        `--object-format=${format}`,
      );
      const longer = `${OLD}\nগতকাল তার ${MISSPELT} শেষ হয়েছে।\n`;
      writeFiles(folder, { 'committed.md': longer });
      commit(folder);
      writeFiles(folder, { 'staged.md': longer });
      git(folder, 'add', 'staged.md');
      rmSync(join(folder, 'from.md'));
      writeFiles(folder, {
        'crlf.md': `\ufeff${OLD.replaceAll('\n', '\r\n')}`,
        'নথি/লেখা এক.md': longer.replaceAll('\n', '\r\n'),
        'to.md': moved + longer.slice(OLD.length),
        'untracked.txt': `আজ স্কুলে গণিত ${MISSPELT} হবে।`,
      });
      const expected = ['committed.md:7', 'staged.md:7', 'to.md:9', 'untracked.txt:1', 'নথি/লেখা এক.md:7'];
      assert.deepEqual(placesIn(folder, '--changed HEAD~1 .'), expected);
      assert.deepEqual(placesIn(join(folder, 'নথি'), '--changed HEAD .'), ['লেখা এক.md:7']);
    });

  it('fixes only the changed lines, in a file or as a filter', () => {
    const folder = repositoryWith({ 'a.md': OLD });
    const [added, mended] = ['\nসে কাল এসেছিল ।\n', '\nসে কাল এসেছিল।\n'];
    const filter = (input: string): string =>
      check(folder, '--fix --changed HEAD --stdin-filename a.md', { input }).stdout;
    assert.deepEqual([filter(OLD), filter(OLD + added)], [OLD, OLD + mended]);
    writeFiles(folder, { 'a.md': OLD + added });
    assert.equal(check(folder, '--fix --changed HEAD .').status, 0);
    assert.equal(read(folder, 'a.md'), OLD + mended);
  });

  it('with three dots, leaves out what the other branch has changed since', () => {
    const folder = repositoryWith({ 'a.md': OLD });
    git(folder, 'branch', 'topic');
    writeFiles(folder, { 'a.md': OLD.replace(SLIP, MENDED) });
    commit(folder);
    git(folder, 'checkout', 'topic');
    assert.deepEqual([placesIn(folder, '--changed main .'), placesIn(folder, '--changed main... .')], [['a.md:5'], []]);
  });

  it('compares a submodule with the commit that the revision records', () => {
    const folder = folderWith({ 'a.md': RIGHT });
    cpSync(repositoryWith({ 'b.md': OLD }), join(folder, 'part'), { recursive: true });
    git(folder, 'init', '-b', 'trunk');
    commit(folder);
    writeFiles(folder, { 'part/b.md': `${OLD}\nসে কাল এসেছিল ।` });
    commit(join(folder, 'part'));
    assert.deepEqual(placesIn(folder, '--changed trunk .'), ['part/b.md:7']);
  });

  it('names what is wrong with the revision, the folder or Git', () => {
    const folder = repositoryWith({ 'a.md': OLD });
    const runs = [
      [check(folder, '--changed nowhere .'), /"nowhere" names no commit/],
      [check(folder, '--changed=--output=x .'), /names no commit/],
      [check(folder, '--changed HEAD:a.md .'), /names no commit|not commit|blob/],
      [check(folderWith({ 'a.md': OLD }), '--changed HEAD .'), /not in a Git repository/],
      [check(folder, '--changed HEAD .', { env: { PATH: folderWith() } }), /Git could not be run/],
    ] as const;
    for (const [{ status, stderr }, message] of runs)
      assert.deepEqual([status, message.test(stderr)], [2, true], stderr);
  });

  it('runs no program that the workspace names or holds', () => {
    const folder = repositoryWith({ 'a.md': OLD, '.gitattributes': '* diff=x filter=x' });
    const [program, trace] = [join(folder, 'node_modules/.bin/git'), join(folder, 'ran')];
    writeFiles(folder, {
      'node_modules/.bin/git': `#!/bin/sh\ntouch '${trace}'\nexit 1\n`,
      'a.md': `${OLD}\nসে এসেছিল ।`,
    });
    chmodSync(program, 0o755);
    const blob = git(folder, 'rev-parse', 'HEAD:a.md').trim();
    for (const key of 'diff.external diff.x.textconv diff.x.command filter.x.clean filter.x.smudge core.fsmonitor core.pager remote.origin.uploadpack'.split(
      ' ',
    ))
      git(folder, 'config', key, program);
    const env = { PATH: join(folder, 'node_modules/.bin') + delimiter + process.env.PATH };
    assert.deepEqual(placesIn(folder, '--changed HEAD .', { env }), ['a.md:7']);
    assert.equal(check(folder, '--changed :a.md .', { env }).status, 2);

    // A partial clone would fetch a missing object.
    git(folder, 'config', 'remote.origin.url', folderWith());
    git(folder, 'config', 'remote.origin.promisor', 'true');
    rmSync(join(folder, '.git/objects', blob.slice(0, 2), blob.slice(2)));
    assert.equal(check(folder, '--changed HEAD .', { env }).status, 2);
    assert.ok(!existsSync(trace));
    git(folder, 'status');
    assert.ok(existsSync(trace), 'Git itself would have run it');
  });
});
