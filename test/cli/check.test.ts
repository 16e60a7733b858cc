import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { MISSPELT, RIGHT, SPACE_BEFORE_DANDA as SLIP, SPELT_RIGHT, WRONG } from '../support/bangla';
import { CLI, environmentWithHome, type Files, runCli, writeFiles } from '../support/project';
import { useFolders } from '../unit/workspace/support';

const MENDED = SLIP.replace(' ।', '।');

function check(cwd: string, args: string, { input = '', env = {} } = {}) {
  return runCli(cwd, ['check', ...(args.match(/\S+/g) ?? [])], {
    input,
    env: { FORCE_COLOR: undefined, NO_COLOR: undefined, ...env },
  });
}

const read = (folder: string, name: string): string => readFileSync(join(folder, name), 'utf8');
const filesIn = (json: string): string[] => JSON.parse(json).map(({ file }: { file: string }) => file);

describe('bangla-lint check', () => {
  const folderWith = useFolders();

  it('passes clean text and counts its words', () => {
    const { status, stdout } = check(folderWith({ 'a.md': RIGHT, 'b.md': 'English' }), '.');
    assert.deepEqual([status, stdout], [0, 'Checked 5 Bangla words in 1 file: no findings.\n']);
  });

  it('shows the place, the words around it and the fix', () => {
    const { status, stdout } = check(folderWith({ 'a.md': WRONG }), 'a.md');
    assert.equal(status, 1);
    assert.match(
      stdout,
      new RegExp(
        `^a\\.md:1:17: warning: .+ \\[spelling\\]\n {2}│ আগামীকাল আমাদের ⟦${MISSPELT}⟧ শুরু হবে।\n {2}→ ${SPELT_RIGHT}`,
      ),
    );
  });

  it('shows each fix as the underlined text will read', () => {
    const { stdout } = check(folderWith({ 'a.txt': 'সব ছাত্ররা মাঠে এসেছে।\n\nআমি আম,জাম ও কলা কিনেছি।' }), 'a.txt');
    assert.deepEqual(stdout.match(/→ .*/g), ['→ সব ছাত্র / ছাত্ররা', '→ আম, জাম']);
  });

  it('prints JSON with offsets into the file as written', () => {
    const text = `\ufeff😀\r\n\r\n${WRONG}`,
      start = text.indexOf(MISSPELT),
      end = start + MISSPELT.length;
    const [{ message, fixes, ...finding }] = JSON.parse(
      check(folderWith({ 'd/a.md': text }), '--format json d').stdout,
    );
    assert.deepEqual(finding, {
      file: 'd/a.md',
      rule: 'spelling',
      severity: 'warning',
      start,
      end,
      line: 3,
      column: 17,
      endLine: 3,
      endColumn: 24,
    });
    assert.deepEqual([typeof message, fixes[0]], ['string', { start, end, text: SPELT_RIGHT }]);
  });

  it('gives for a large folder, which threads share, what it gives for each file', () => {
    const texts = [WRONG, SLIP, RIGHT, `${SLIP} ${WRONG}`],
      padding = `\n\n${`${RIGHT} `.repeat(100)}`.repeat(130);
    const folder = folderWith({
      ...Object.fromEntries(texts.map((text, index) => [`${index}.txt`, text + padding])),
      '.bangla-lint/model.bin': 'damaged',
    });
    const { stdout, stderr } = check(folder, '--format json .');
    assert.deepEqual(
      JSON.parse(stdout),
      ['0.txt 1.txt', '2.txt 3.txt'].flatMap(names => JSON.parse(check(folder, `--format json ${names}`).stdout)),
    );
    assert.deepEqual(filesIn(stdout), ['0.txt', '1.txt', '3.txt', '3.txt']);
    assert.equal(stderr.match(/model\.bin/g)?.length, 1);
  });

  it('keeps to each file’s own settings in a worker', () => {
    const text = `${SLIP} ${WRONG}\n\n${`${RIGHT} `.repeat(600)}`;
    const folder = folderWith({
      ...Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map(name => [`${name}.txt`, text])),
      '.bangla-lint.json': JSON.stringify({ overrides: [{ files: ['b.txt', 'c.txt'], rules: { spelling: 'off' } }] }),
    });
    assert.equal(filesIn(check(folder, '--format json .').stdout).join('').replaceAll('.txt', ''), 'aabcddee');
  });

  it('gives for one large file, which threads share, what one thread gives', () => {
    const folder = folderWith({
      'a.txt': [WRONG, SLIP, `${SLIP} ${WRONG}`].join(`\n\n${`${RIGHT} `.repeat(100)}\n\n`.repeat(261)),
    });
    const { stdout } = check(folder, '--format json a.txt');
    assert.equal(filesIn(stdout).length, 4);
    assert.equal(
      stdout,
      check(folder, '--format json --stdin-filename a.txt', { input: read(folder, 'a.txt') }).stdout,
    );
  });

  it('prints SARIF, with what could not be checked', () => {
    const [run] = JSON.parse(check(folderWith({ 'a#.md': WRONG }), '--format sarif a#.md nope.md').stdout).runs;
    const region = { startLine: 1, startColumn: 17, endLine: 1, endColumn: 24 };
    assert.deepEqual(run.results[0].locations, [
      { physicalLocation: { artifactLocation: { uri: 'a%23.md' }, region } },
    ]);
    assert.equal(run.invocations[0].executionSuccessful, false);
  });

  it('keeps names and text from becoming GitHub commands', () => {
    const folder = folderWith({
      'a,%.md': RIGHT,
      '.bangla-lint.json': JSON.stringify({ preferredTerms: { শুরু: 'ক%0A\n::error::খ' } }),
    });
    assert.match(
      check(folder, '--format github .').stdout,
      /^::warning file=a%2C%25\.md,line=1,endLine=1,col=25,endColumn=29,title=bangla-lint preferred-term::.*%250A ::error::.*\n$/,
    );
  });

  it('lets no escape code from a document through, and uses colour only where it is wanted', () => {
    const folder = folderWith({ 'a.txt': `\x1b[2J ${SLIP}` });
    const hasEscapes = (env: Record<string, string>): boolean =>
      check(folder, 'a.txt', { env }).stdout.includes('\x1b');
    assert.deepEqual(
      [hasEscapes({}), hasEscapes({ NO_COLOR: '1' }), hasEscapes({ FORCE_COLOR: '1' })],
      [false, false, true],
    );
  });

  it('reads standard input, in the format of the name given', () => {
    const folder = folderWith(),
      input = `\`${SLIP}\` ${RIGHT}`;
    assert.equal(filesIn(check(folder, '--format json', { input }).stdout)[0], '<stdin>');
    assert.equal(check(folder, '--stdin-filename a.md', { input }).status, 0);
  });

  it('does not pass for having been given nothing', () => {
    const { status, stderr } = check(folderWith({ 'a.md': WRONG }), '');
    assert.deepEqual(
      [status, stderr],
      [2, 'bangla-lint: <stdin>: empty; to check the current folder, run "bangla-lint check ."\n'],
    );
  });

  it('refuses a missing file or one that is not UTF-8 by name, and checks the others', () => {
    const { status, stdout, stderr } = check(
      folderWith({ 'a.txt': Buffer.from(RIGHT, 'utf16le'), 'b.txt': SLIP }),
      '--format json nope.txt a.txt b.txt',
    );
    assert.deepEqual([status, filesIn(stdout)], [2, ['b.txt']]);
    assert.match(stderr, /nope\.txt: no such file.*\n.*a\.txt: not UTF-8/);
  });

  it('says that a named file holds no Bangla, and fails one in Bijoy', () => {
    const folder = folderWith({ 'en.txt': 'English.', 'bijoy.txt': 'Avwg evsjv‡`‡k _vwK|' });
    const english = check(folder, 'en.txt'),
      bijoy = check(folder, 'bijoy.txt');
    assert.deepEqual([english.status, english.stdout, bijoy.status], [0, 'No Bangla words were checked.\n', 2]);
    assert.match(english.stderr, /en\.txt: holds no Bangla/);
    assert.match(bijoy.stderr, /Bijoy/);
  });

  it('passes over unknown formats quietly for a hook', () => {
    const { status, stderr } = check(folderWith({ 'a.dat': SLIP, 'en.md': 'English' }), '--skip-unknown a.dat en.md');
    assert.deepEqual([status, stderr], [0, '']);
  });

  it('counts the files with Bangla that a folder holds in unknown formats', () => {
    const folder = folderWith({
      'a.pod': RIGHT,
      'late.dat': `${'a,b\n'.repeat(50_000)}${RIGHT}`,
      'english.pod': 'English.',
      'image.png': `\0${RIGHT}`,
      'old/b.pod': RIGHT,
      '.bangla-lint.json': '{ "ignore": ["old/"] }',
    });
    assert.match(
      check(folder, '.').stdout,
      /^No Bangla words were checked\. Passed over 2 files with Bangla .*\(\.pod, \.dat\)/,
    );
    assert.match(check(folder, '--format json . a.pod').stderr, /in 1 file: no findings\. Passed over 1 file /);
  });

  it('allows some warnings, but no error', () => {
    const folder = folderWith({ 'a.md': SLIP });
    assert.equal(check(folder, '--max-warnings 1 a.md').status, 0);
    writeFiles(folder, { '.bangla-lint.json': '{ "rules": { "punctuation": "error" } }' });
    assert.equal(check(folder, '--max-warnings 1 a.md').status, 1);
  });

  it('exits with 2 on a faulty argument', () => {
    assert.deepEqual(
      ['--max-warnings x', '--format x', '--nope'].map(args => check(folderWith(), `${args} .`).status),
      [2, 2, 2],
    );
  });

  it('takes the settings and lists of the project that each file is in', () => {
    const folder = folderWith({
      'listed/.bangla-lint/words.txt': MISSPELT,
      'listed/a.md': WRONG,
      'dismissed/.bangla-lint/ignored.txt': `spelling: আমাদের [${MISSPELT}] শুরু`,
      'dismissed/a.md': WRONG,
      '.bangla-lint.json': '{ "ignore": ["old/"] }',
      'old/a.md': WRONG,
      'a.md': WRONG,
    });
    assert.deepEqual(filesIn(check(folder, '--format json .').stdout), ['a.md']);
  });

  it('names a mistake in the configuration, and fixes nothing under it', () => {
    const folder = folderWith({ '.bangla-lint.json': '{\n  "ignor": ["a.md"]\n}', 'a.md': SLIP });
    const { status, stderr } = check(folder, '--fix .');
    assert.deepEqual(
      [status, stderr, read(folder, 'a.md')],
      [2, 'bangla-lint: .bangla-lint.json:2:3: There is no setting named "ignor".\n', SLIP],
    );
  });

  describe('--fix', () => {
    it('keeps the byte order mark, line ends, permissions and links, and is done after one run', () => {
      const folder = folderWith({ 'a.md': `\ufeff> ${SLIP}\r\n\r\n**${SLIP}**\n` });
      chmodSync(join(folder, 'a.md'), 0o640);
      symlinkSync('a.md', join(folder, 'link.md'));
      assert.match(check(folder, '--fix link.md').stdout, /no findings\. Applied 2 fixes/);
      assert.equal(read(folder, 'a.md'), `\ufeff> ${MENDED}\r\n\r\n**${MENDED}**\n`);
      assert.deepEqual(
        [statSync(join(folder, 'a.md')).mode & 0o777, lstatSync(join(folder, 'link.md')).isSymbolicLink()],
        [0o640, true],
      );
      assert.match(check(folder, '--fix link.md').stdout, /Applied 0 fixes/);
    });

    it('says how many findings it mends, where fixes that touch make one', () => {
      const folder = folderWith({ 'a.md': 'সে এই কারনে , আজ আমাদের বাড়িতে আসেনি।' });
      assert.match(check(folder, '.').stdout, /--fix mends 2 of them/);
      assert.match(check(folder, '--fix .').stdout, /no findings\. Applied 1 fix for 2 findings/);
    });

    it('leaves a file with hard links, and says so', () => {
      const folder = folderWith({ 'a.md': SLIP });
      linkSync(join(folder, 'a.md'), join(folder, 'b.md'));
      const { status, stderr } = check(folder, '--fix a.md');
      assert.deepEqual([status, read(folder, 'a.md')], [2, SLIP]);
      assert.match(stderr, /a\.md: has hard links/);
    });

    it('leaves a file whole when there is no room for the new one', function () {
      if (process.platform === 'win32') this.skip();
      // A limit on file size cuts a write short as a full disk does, once its signal is caught.
      const text = `${SLIP} `.repeat(500),
        folder = folderWith({ 'a.md': text, 'catch.js': "process.on('SIGXFSZ', () => {});" });
      const command = [
        '-c',
        'ulimit -f 8 && exec "$@"',
        'sh',
        process.execPath,
        '--require',
        './catch.js',
        CLI,
        'check',
        '--fix',
        'a.md',
      ];
      const { status, stderr } = spawnSync('sh', command, {
        cwd: folder,
        env: environmentWithHome(folder),
        encoding: 'utf8',
      });
      assert.deepEqual([status, read(folder, 'a.md'), readdirSync(folder)], [2, text, ['a.md', 'catch.js']]);
      assert.match(stderr, /a\.md: file too large/);
    });

    it('writes nothing in a dry run', () => {
      const folder = folderWith({ 'a.md': SLIP });
      const { status, stdout } = check(folder, '--fix --dry-run a.md');
      assert.deepEqual([status, read(folder, 'a.md')], [1, SLIP]);
      assert.match(stdout, /a\.md:1:\d+: would change/);
    });

    it('filters standard input', () => assert.equal(check(folderWith(), '--fix -', { input: SLIP }).stdout, MENDED));

    const refusals: readonly (readonly [what: string, args: string, input: Buffer, files?: Files])[] = [
      ['the configuration is faulty', '-', Buffer.from(SLIP), { '.bangla-lint.json': '[' }],
      ['it is not UTF-8', '-', Buffer.from(SLIP, 'utf16le')],
      ['it is not UTF-8, and no path is given', '--format=json', Buffer.of(0xff)],
      ['the baseline is missing', '--baseline none.json -', Buffer.from(SLIP)],
      ['an option is faulty', '--sensitivity hihg -', Buffer.from(SLIP)],
    ];
    for (const [what, args, input, files] of refusals) {
      it(`prints standard input as it came, and nothing else, if ${what}`, () => {
        const cwd = folderWith(files);
        const { status, stdout } = spawnSync(process.execPath, [CLI, 'check', '--fix', ...args.split(' ')], {
          cwd,
          input,
          env: environmentWithHome(cwd),
        });
        assert.deepEqual([status, stdout], [2, Buffer.from(input)]);
      });
    }
  });

  describe('a baseline', () => {
    it('hides old findings wherever they move, and shows a new copy of one', () => {
      const folder = folderWith({ 'a.md': SLIP });
      assert.equal(check(folder, '--write-baseline .bangla-lint/baseline.json .').status, 0);
      writeFiles(folder, { 'a.md': `${RIGHT}\n\n${SLIP}` });
      assert.equal(check(folder, '--baseline .bangla-lint/baseline.json .').status, 0);
      writeFiles(folder, { 'a.md': `${SLIP}\n\n${SLIP}` });
      assert.deepEqual(filesIn(check(folder, '--format json --baseline .bangla-lint/baseline.json .').stdout), [
        'a.md',
      ]);
    });

    it('hides after --fix what it hid before', () => {
      const config = JSON.stringify({ preferredTerms: { আমাদের: 'তোমাদের', শুরু: 'আরম্ভ' } });
      // In a quotation, --fix leaves the misspelling.
      const folder = folderWith({ 'a.md': `> ${WRONG}`, '.bangla-lint.json': config });
      check(folder, '--write-baseline base.json .');
      const { status, stdout } = check(folder, '--fix --baseline base.json .');
      assert.deepEqual([status, /তোমাদের .+ আরম্ভ/.test(read(folder, 'a.md'))], [0, true]);
      assert.match(stdout, /The baseline hides 1 finding/);
    });

    it('also hides an old error that only a fix uncovers', () => {
      const config = JSON.stringify({ preferredTerms: { ছেলেটি: 'আমি' } });
      const folder = folderWith({ 'a.md': 'ছেলেটি ভাত খায়।', '.bangla-lint.json': config });
      check(folder, '--write-baseline base.json .');
      assert.match(
        check(folder, '--fix --baseline base.json .').stdout,
        /no findings\. The baseline hides 1 finding\. Applied 1 fix/,
      );
    });

    it('is no prose to a run that does not name it, and so is never fixed', () => {
      const folder = folderWith({ 'a.md': `> ${WRONG}` });
      check(folder, '--write-baseline base.json .');
      const written = read(folder, 'base.json');
      assert.deepEqual(filesIn(check(folder, '--fix --format json .').stdout), ['a.md']);
      assert.equal(read(folder, 'base.json'), written);
    });

    it('is never written over a document', () => {
      const folder = folderWith({ 'a.md': SLIP });
      assert.deepEqual([check(folder, '--write-baseline a.md .').status, read(folder, 'a.md')], [2, SLIP]);
    });
  });
});
