import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MISSPELT, PROJECT_WITH_TERM, RIGHT, SPACE_BEFORE_DANDA, WRONG } from '../support/bangla';
import { CLI, environmentWithHome, type Files, REPOSITORY, runCli, writeFiles } from '../support/project';
import { BREAKS_RULE, RULE_PATH, RULE_TEXT } from '../support/team-rule';
import { docx, paragraph } from '../support/word';
import { useFolders } from '../unit/workspace/support';

describe('check --cache', () => {
  const folderWith = useFolders();
  let home: string;
  beforeEach(() => (home = folderWith()));

  const check = (cwd: string, args: string) => {
    const { status, stdout, stderr } = runCli(cwd, ['check', ...args.split(' ')], { env: environmentWithHome(home) });
    return { status, stdout, stderr };
  };
  const cacheFile = (): string => join(home, 'bangla-lint/check', readdirSync(join(home, 'bangla-lint/check'))[0]);

  it('sees a source that has appeared or changed', () => {
    const folder = folderWith({ 'bn.json': '{ "a": "{count}টি বই আছে" }' });
    const flagsPlaceholder = (source: string) => {
      writeFiles(folder, { 'en.json': `{ "a": "${source}" }` });
      return check(folder, '--cache .').stdout.includes('[placeholder]');
    };
    assert.equal(check(folder, '--cache .').status, 0);
    assert.deepEqual(['{total} books', '{count} books', '{total} books'].map(flagsPlaceholder), [true, false, true]);
  });

  it('keeps the findings in a translation’s prose when its source changes, and only then', () => {
    const folder = folderWith();
    const rulesAfter = (source: string, bangla: string): string[] => {
      writeFiles(folder, { 'en.json': `{ "a": "${source}" }`, 'bn.json': `{ "a": "{count} ${bangla}" }` });
      const cached = check(folder, '--cache -f json .');
      assert.deepEqual(cached, check(folder, '-f json .'));
      return JSON.parse(cached.stdout)
        .map(({ rule }: { rule: string }) => rule)
        .sort();
    };
    assert.deepEqual(rulesAfter('{count} Go.', WRONG), ['spelling']);
    assert.deepEqual(rulesAfter('{total} Go.', WRONG), ['placeholder', 'spelling']);
    assert.deepEqual(rulesAfter('{count} Go.', RIGHT), []);
  });

  it('reuses the findings of Word documents, UTF-16 files and translations, in every format', async () => {
    const folder = folderWith({
      'a.docx': await docx(paragraph(RIGHT) + paragraph(WRONG)),
      'b.txt': Buffer.from(`\ufeff${WRONG}`, 'utf16le'),
      'bn.json': '{ "a": "{count}টি বই আছে", "b": "Open the file." }',
      'en.json': '{ "a": "There are {total} books", "b": "Open the file." }',
      'c.po': 'msgid "There are %s books"\nmsgstr "%d টি বই আছে"\n',
    });
    check(folder, '--cache --summary .');
    const { ino } = statSync(cacheFile());
    assert.deepEqual(check(folder, '--cache --rule spelling .'), check(folder, '--rule spelling .'));
    // Checking any file would have replaced it.
    assert.equal(statSync(cacheFile()).ino, ino);
    for (const flags of ['.', '-f json .', '-f sarif .', '--dry-run .']) {
      const plain = check(folder, flags);
      assert.deepEqual([check(folder, `--cache ${flags}`), check(folder, `--cache ${flags}`)], [plain, plain]);
    }
    writeFiles(folder, { 'a.docx': await docx(paragraph(WRONG)), 'b.txt': Buffer.from(`\ufeff${RIGHT}`, 'utf16le') });
    assert.deepEqual(check(folder, '--cache .'), check(folder, '.'));
  });

  it('prints in colour what it last printed without', () => {
    const folder = folderWith({ 'a.md': WRONG });
    check(folder, '--cache .');
    const env = { ...environmentWithHome(home), FORCE_COLOR: '1', NO_COLOR: undefined };
    assert.ok(runCli(folder, ['check', '--cache', '.'], { env }).stdout.includes('\u001b['));
  });

  it('follows the other catalogues of a project, in wordings and in drafts', () => {
    const english = '{ "a": "Save all your changes", "b": "Open the file." }';
    const folder = folderWith({
      '.bangla-lint.json': '{}',
      'en/a.json': english,
      'bn/a.json': '{ "a": "সব পরিবর্তন সংরক্ষণ করুন", "b": "Open the file." }',
    });
    const after = (files: Files): string => {
      writeFiles(folder, files);
      const cached = check(folder, '--cache bn/a.json');
      assert.deepEqual(cached, check(folder, 'bn/a.json'));
      return cached.stdout;
    };
    assert.doesNotMatch(after({}), /inconsistent|মেলুন/);
    assert.match(after({ 'en/b.json': english, 'bn/b.json': '{ "b": "নথিটা মেলুন।" }' }), /→ নথিটা মেলুন/);
    assert.match(after({ 'bn/b.json': '{ "a": "সব বদল রেখে দিন", "b": "নথিটা মেলুন।" }' }), /inconsistent/);
    assert.doesNotMatch(
      after({ 'en/b.json': '{ "a": "Keep all the edits", "b": "Unfold it." }' }),
      /inconsistent|→ নথিটা মেলুন/,
    );
  });

  it('names another catalogue from the top of the project, when that has moved', () => {
    const english = '{ "a": "Save all your changes" }';
    const folder = folderWith({
      'app/en/a.json': english,
      'app/en/b.json': english,
      'app/bn/a.json': '{ "a": "সব পরিবর্তন সংরক্ষণ করুন" }',
      'app/bn/b.json': '{ "a": "সব বদল রেখে দিন" }',
    });
    assert.match(check(folder, '--cache .').stdout, / in app\/bn\/b\.json/);
    writeFiles(folder, { 'app/.bangla-lint.json': '{}' });
    assert.match(check(folder, '--cache .').stdout, / in bn\/b\.json/);
  });

  it('lists the team’s rules in SARIF as a plain check does, where no file has Bangla', () => {
    const folder = folderWith({ [RULE_PATH]: RULE_TEXT, 'a.md': 'English' });
    check(folder, '--cache .');
    assert.deepEqual(check(folder, '--cache -f sarif .'), check(folder, '-f sarif .'));
  });

  it('gives the same output again without checking, and keeps nothing in the project', () => {
    const folder = folderWith({
      'a.md': `\ufeff${WRONG}`,
      'b.md': RIGHT,
      'c.md': 'English',
      'd.txt': Uint8Array.of(0xff),
    });
    const plain = check(folder, '-f sarif .');
    assert.deepEqual(check(folder, '--cache -f sarif .'), plain);
    const { ino, mode } = statSync(cacheFile());
    assert.deepEqual(check(folder, '--cache -f sarif .'), plain);
    // Checking any file would have replaced it.
    assert.equal(statSync(cacheFile()).ino, ino);
    assert.deepEqual([readdirSync(folder).length, mode & 0o077], [4, 0]);
    assert.match(check(folder, '--cache c.md').stderr, /holds no Bangla/);
    assert.match(check(folder, '--cache c.md').stderr, /holds no Bangla/);
  });

  const writing = (files: Files) => (folder: string) => writeFiles(folder, files);
  const CHANGES: Record<string, (folder: string) => unknown> = {
    'the text, at the same size and time': folder => {
      const path = join(folder, 'term.md');
      writeFileSync(path, readFileSync(path, 'utf8').replace(WRONG, RIGHT));
      utimesSync(path, 1, 1);
    },
    'the settings': writing({ '.bangla-lint.json': '{ "rules": { "spelling": "hint" } }' }),
    'the ignored files': writing({ '.bangla-lint.json': '{ "ignore": ["term.md"] }' }),
    'the project’s words': writing({ '.bangla-lint/words.txt': MISSPELT }),
    'the user’s words': () => writeFiles(home, { 'bangla-lint/words.txt': MISSPELT }),
    'the ignored findings': writing({ '.bangla-lint/ignored.txt': `spelling: আমাদের [${MISSPELT}] শুরু` }),
    'the team’s rules': writing({ [RULE_PATH]: RULE_TEXT }),
    'the model': folder => runCli(folder, ['train', '.']),
  };
  for (const [name, change] of Object.entries(CHANGES))
    it(`follows a change to ${name}`, () => {
      const folder = folderWith({ ...PROJECT_WITH_TERM, '.bangla-lint.json': '{}', 'phone.md': BREAKS_RULE });
      utimesSync(join(folder, 'term.md'), 1, 1);
      const before = check(folder, '--cache .');
      change(folder);
      const after = check(folder, '--cache .');
      assert.notEqual(after.stdout, before.stdout);
      assert.deepEqual(after, check(folder, '.'));
    });

  it('follows the flags, keeps all findings under --rule, and still fixes', () => {
    const folder = folderWith({ 'a.md': `${WRONG} ${SPACE_BEFORE_DANDA}` });
    check(folder, '--cache --rule punctuation .');
    for (const flags of ['.', '--language bn .', '--dry-run .', '--explain .'])
      assert.deepEqual(check(folder, `--cache ${flags}`), check(folder, flags));
    assert.match(check(folder, '--cache --fix .').stdout, /Applied 2 fixes/);
  });

  it('starts afresh after damage, and in a program that knows other things', () => {
    const folder = folderWith({ 'a.md': WRONG });
    const first = check(folder, '--cache .');
    writeFileSync(cacheFile(), readFileSync(cacheFile()).subarray(0, -9));
    assert.deepEqual(check(folder, '--cache .'), first);

    const other = folderWith({ 'package.json': '{}' });
    cpSync(join(CLI, '..'), join(other, 'dist'), { recursive: true });
    symlinkSync(join(REPOSITORY, 'models'), join(other, 'models'));
    const list = join(other, 'dist/knowledge/listed-words.utf16');
    writeFileSync(list, readFileSync(list, 'utf16le').replace(`${MISSPELT}\\t`, `${MISSPELT}\\tনতুন/`), 'utf16le');
    const options = { cwd: folder, env: environmentWithHome(home), encoding: 'utf8' } as const;
    assert.match(
      spawnSync(process.execPath, [join(other, 'dist/cli.js'), 'check', '--cache', '.'], options).stdout,
      /→ নতুন/,
    );
  });
});
