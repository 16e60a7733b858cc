import assert from 'node:assert/strict';
import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { TEAM_LIMITS } from '../../server/src/workspace/team-rules';
import { type Files, runCli, temporaryFolder } from '../support/project';
import { BREAKS_RULE, RULE_ID, RULE_PATH, RULE_TEXT } from '../support/team-rule';

describe('check with team rules', () => {
  const folders: string[] = [];
  after(() => folders.forEach(folder => rmSync(folder, { recursive: true })));
  function project(files: Files = {}) {
    folders.unshift(temporaryFolder({ [RULE_PATH]: RULE_TEXT, 'a.md': BREAKS_RULE, ...files }));
    return folders[0];
  }
  const check = (folder: string, ...args: string[]) => runCli(folder, ['check', ...args, '.']);
  const ours = (folder: string, ...args: string[]) =>
    (JSON.parse(check(folder, '-f', 'json', ...args).stdout) as Record<string, unknown>[])
      .filter(({ rule }) => rule === RULE_ID)
      .map(({ file, severity, message }) => `${file} ${severity} ${message}`);

  it('reports them under severities, comments and the ignored list', () => {
    const folder = project({
      'b.md': BREAKS_RULE,
      'c.md': BREAKS_RULE,
      'd.md': `<!-- bangla-lint-disable-next-line ${RULE_ID} -->\n${BREAKS_RULE}`,
      'e.md': `<!-- bangla-lint-disable-next-line local/other -->\n${BREAKS_RULE}`,
      'f.md': 'তার মোবাইলে গান বাজে।\n',
      '.bangla-lint/ignored.txt': `${RULE_ID}: তার [মোবাইলে] গান\n`,
      '.bangla-lint.json': JSON.stringify({
        overrides: [
          { files: ['b.md'], rules: { [RULE_ID]: 'error' }, language: 'bn' },
          { files: ['c.md'], rules: { [RULE_ID]: 'off' } },
        ],
      }),
    });
    assert.deepEqual(ours(folder), [
      'a.md information Write “ফোনের”.',
      'b.md error লিখুন “ফোনের”।',
      'e.md information Write “ফোনের”.',
    ]);
  });

  it('names an id in the configuration that no file has', () => {
    const overrides = [{ files: ['a.md'], rules: { [RULE_ID]: 'hint', 'local/phone': 'off' } }];
    const { status, stderr } = check(project({ '.bangla-lint.json': JSON.stringify({ overrides }) }));
    assert.equal(status, 2);
    assert.match(stderr, /json:1:65: There is no rule named "local\/phone": the project has no .*phone\.rules/);
    assert.doesNotMatch(stderr, /phone-2/);
  });

  it('explains a finding by its pattern and file', () =>
    assert.match(check(project(), '--explain').stdout, /It matches the pattern phone in phone-2\.rules\./));

  it('records them in a baseline, and never applies their fixes', () => {
    const folder = project();
    check(folder, '--fix');
    assert.equal(readFileSync(join(folder, 'a.md'), 'utf8'), BREAKS_RULE);
    assert.equal(ours(folder).length, 1);
    check(folder, '--write-baseline', 'known.json');
    assert.deepEqual(ours(folder, '--baseline', 'known.json'), []);
  });

  it('describes them in SARIF, as text', () => {
    const [{ tool, results }] = JSON.parse(check(project(), '-f', 'sarif').stdout).runs;
    assert.ok(results.some(({ ruleId }: { ruleId: string }) => ruleId === RULE_ID));
    assert.deepEqual(tool.driver.rules.at(-1), {
      id: RULE_ID,
      shortDescription: { text: 'We say \\[ফোন\\](command:x).' },
      defaultConfiguration: { level: 'note' },
    });
  });

  it('runs them in threads', () => {
    const folder = project({
      'a.md': `${BREAKS_RULE}\n${`${'Plain text. '.repeat(1000)}\n\n`.repeat(400)}${BREAKS_RULE}`,
    });
    assert.equal(ours(folder).length, 2);
  });

  const many = (count: number, text: string) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`.bangla-lint/rules/r${index}.rules`, text]));
  const troubles: [string, Files, RegExp][] = [
    [
      'a mistake',
      { [RULE_PATH]: RULE_TEXT.replace('lemma:মোবাইল', 'lema:মোবাইল') },
      /phone-2\.rules:6:1: “lema” is not one of/,
    ],
    [
      'a failing example',
      { [RULE_PATH]: RULE_TEXT.replace('ফোনটি', 'ফোন') },
      /phone-2\.rules:12:1: The first fix gives/,
    ],
    ['a large file', { [RULE_PATH]: '#'.repeat(TEAM_LIMITS.fileBytes + 1) }, /phone-2\.rules:1:1: .*larger than/],
    ['too many files', many(TEAM_LIMITS.files, RULE_TEXT), /may have 100 rule files/],
    ['too many lines', many(60, RULE_TEXT + 'match: word=কখগ\n'.repeat(19)), /may have 1000 “match”/],
  ];
  for (const [name, files, complaint] of troubles)
    it(`names ${name}`, () => {
      const { status, stderr } = check(project(files));
      assert.match(stderr, complaint);
      assert.equal(status, 2);
    });

  it('quotes no file outside the project', () => {
    const outside = project({ 'private.txt': 'secret: 1' });
    const folder = project();
    symlinkSync(join(outside, 'private.txt'), join(folder, '.bangla-lint/rules/link.rules'));
    const { stderr } = check(folder);
    assert.match(stderr, /link\.rules:1:1: .*leads out of the project/);
    assert.doesNotMatch(stderr, /secret/);
  });
});
