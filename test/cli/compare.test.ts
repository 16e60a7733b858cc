import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, runCli, temporaryFolder, writeFiles } from '../support/project';

const SOURCE = `# Setting up

This guide shows how to set up the program on a new computer, one step at a time.

## Install

Download it from [the site](https://example.org/download) and run \`setup --all\`.

\`\`\`sh
# Build it first
make all
\`\`\`

You need 20 megabytes of free space.

## Help

- Read the manual before you ask.
- Write to us.
`;
const TRANSLATION = `# চালু করা

নতুন কম্পিউটারে প্রোগ্রামটি কীভাবে ধাপে ধাপে চালু করতে হয়, এই লেখায় তা দেখানো হয়েছে।

## ইনস্টল

[সাইট](https://example.org/download) থেকে নামিয়ে \`setup --all\` চালান।

\`\`\`sh
# আগে তৈরি করুন
make all
\`\`\`

২০ মেগাবাইট ফাঁকা জায়গা লাগবে।

## সাহায্য

- প্রশ্ন করার আগে নির্দেশিকা পড়ুন।
- আমাদের লিখুন।
`;

describe('translations on the command line', () => {
  let folder: string;
  afterEach(() => rmSync(folder, { recursive: true }));

  function run(files: Files | undefined, ...words: string[]) {
    if (files) folder = temporaryFolder(files);
    const { status, stdout, stderr } = runCli(folder, [...words, '--format', 'json']);
    const findings: { file: string; rule: string; line: number; message: string; fixes: { text: string }[] }[] =
      JSON.parse(stdout || '[]');
    return { status, stderr, findings, places: findings.map(({ line, rule }) => `${line} ${rule}`) };
  }

  describe('compare', () => {
    const compare = (translation: string) => run({ 'a.md': SOURCE, 'b.md': translation }, 'compare', 'a.md', 'b.md');

    it('passes a faithful translation', () => {
      const { status, stderr } = compare(TRANSLATION);
      assert.deepEqual([status, stderr], [0, 'Compared 9 blocks: no findings.\n']);
    });

    it('reports what is missing, extra, untranslated or changed', () => {
      const { status, places, findings } = compare(
        TRANSLATION.replace('org/download', 'org/upload')
          .replace('setup --all', 'setup -all')
          .replace('make all', 'make clean')
          .replace('২০ মেগাবাইট ফাঁকা জায়গা লাগবে।\n\n', '')
          .replace('আমাদের লিখুন।', 'Write to us.\n\n## অনুবাদকের কথা'),
      );
      assert.equal(status, 1);
      assert.deepEqual(places, [
        ...['7 changed-link', '7 changed-code', '11 changed-code', '12 missing-translation'],
        ...['17 untranslated', '19 extra-translation'],
      ]);
      assert.match(findings[3].message, /^Line 14 .*You need 20 megabytes/);
    });

    it('lets a translator split a paragraph', () => {
      const split = TRANSLATION.replace('চালু করতে হয়, এই', 'চালু করতে হয়?\n\nএই');
      assert.deepEqual(compare(split).places, []);
    });

    it('compares catalogues by their keys', () => {
      const files = { 'a.json': '{"a": "One",\n"b": "Two"}', 'b.yml': 'a: এক\nc: তিন\n' };
      assert.deepEqual(run(files, 'compare', 'a.json', 'b.yml').places, [
        '1 missing-translation',
        '2 extra-translation',
      ]);
    });

    it('says what is wrong with its arguments', () => {
      folder = temporaryFolder({ 'a.md': SOURCE, 'b.md': TRANSLATION, 'c.txt': '', 'd.json': '{}' });
      for (const [source, translation, reason] of [
        ['b.md', 'a.md', /Name the source first/],
        ['a.md', 'none.md', /none\.md: no such file/],
        ['a.md', 'c.txt', /c\.txt: not in a format/],
        ['a.md', 'd.json', /cannot be compared with a catalogue/],
      ] as const) {
        const { status, stderr } = run(undefined, 'compare', source, translation);
        assert.equal(status, 2);
        assert.match(stderr, reason);
      }
    });
  });

  describe('check', () => {
    const FILES = { 'en.json': '{\n"a": "%d files",\n"b": "Open the file."\n}', 'bn.json': '{\n"a": "ফাইল"\n}' };

    it('finds the source, and is quiet without one', () => {
      const { status, places } = run(FILES, 'check', '.');
      assert.deepEqual([status, places], [1, ['2 placeholder']]);
      rmSync(join(folder, 'en.json'));
      assert.deepEqual(run(undefined, 'check', '.').places, []);
    });

    it('checks a file with no Bangla yet, offers a draft, and never applies it', () => {
      const { findings, stderr } = run({ ...FILES, 'bn.json': '{"b": "Open the file."}' }, 'check', '--fix', 'bn.json');
      assert.deepEqual(
        findings.map(({ rule }) => rule),
        ['untranslated'],
      );
      assert.match(findings[0].fixes[0].text, /^ফাইল.*খুলুন।$/);
      assert.doesNotMatch(stderr, /no Bangla/i);
      assert.equal(readFileSync(join(folder, 'bn.json'), 'utf8'), '{"b": "Open the file."}');
    });

    it('obeys comments, the ignored list, the baseline and the settings', () => {
      folder = temporaryFolder({ ...FILES, '.bangla-lint.json': '{}' });
      run(undefined, 'check', '--write-baseline', 'base.json', 'bn.json');
      assert.deepEqual(run(undefined, 'check', '--baseline', 'base.json', 'bn.json').places, []);
      for (const hiding of [
        { 'bn.json': '{\n// bangla-lint-disable-next-line untranslated\n"b": "Open the file."\n}' },
        { '.bangla-lint/ignored.txt': 'placeholder: a [ফাইল]\n' },
        { '.bangla-lint.json': '{"rules": {"placeholder": "off"}}' },
      ] as Files[]) {
        writeFiles(folder, { ...FILES, '.bangla-lint/ignored.txt': '', ...hiding });
        assert.deepEqual(run(undefined, 'check', 'bn.json').places, [], JSON.stringify(hiding));
      }
    });

    it("sets a file beside the project's others for the same region", () => {
      const catalogue = (language: string, text: string) =>
        `msgid ""\nmsgstr ""\n"Language: ${language}\\n"\n\nmsgid "Save your work"\nmsgstr "${text}"\n`;
      const files = {
        '.bangla-lint.json': '{}',
        'a/bn.po': catalogue('bn', 'কাজ জমা দিন'),
        'b/bn.po': catalogue('bn', 'কাজ রাখুন'),
        'b/bn_IN.po': catalogue('bn_IN', 'কাজটি রাখুন'),
      };
      assert.match(run(files, 'check', 'a').findings[0].message, /“কাজ রাখুন” in b\/bn\.po/);
      assert.deepEqual(run(undefined, 'check', 'b/bn_IN.po').places, []);
    });

    it('places its findings in the text that --fix leaves', () => {
      const translation = TRANSLATION.replace('হয়েছে।', 'হয়েছে   ।').replace('২০', '৩০');
      run({ 'en/a.md': SOURCE, 'bn/a.md': translation }, 'check', '--fix', 'bn');
      assert.notEqual(readFileSync(join(folder, 'bn/a.md'), 'utf8'), translation);
      const afresh = run(undefined, 'check', 'bn');
      writeFiles(folder, { 'bn/a.md': translation });
      assert.deepEqual(run(undefined, 'check', '--fix', 'bn').findings, afresh.findings);
      assert.ok(afresh.places.includes('14 changed-number'));
    });

    it('names a source that it may not or cannot read', () => {
      const config = JSON.stringify({ sources: { 'a.json': '../en.json', 'b.json': 'none.json' } });
      const files = { ...FILES, 'app/.bangla-lint.json': config, 'app/a.json': FILES['bn.json'], 'app/b.json': '{}' };
      const { places, stderr } = run(files, 'check', 'app');
      assert.deepEqual(places, []);
      assert.match(stderr, /a\.json: its source lies outside the project/);
      assert.match(stderr, /b\.json: not compared with its source, .*none\.json: no such file/);
    });
  });
});
