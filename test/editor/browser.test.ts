import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from 'playwright-core';
import { MISSPELT, PROJECT_WITH_TERM, RIGHT, SPACE_BEFORE_DANDA, SPELT_RIGHT, TERM, WRONG } from '../support/bangla';
import { REPOSITORY, runCli, temporaryFolder, writeFiles } from '../support/project';
import { BREAKS_RULE, RULE_ID, RULE_PATH, RULE_TEXT } from '../support/team-rule';
import { until } from '../support/until';
import { launchChromium, withCodeServer } from './code-server';

const prefix = process.env.CODE_SERVER_PREFIX;
const AS_WEB_EXTENSION = { 'remote.extensionKind': { 'bangla-lint.bangla-lint': ['web'] } };
const NAME_AND_REQUESTS = `[name, performance.getEntriesByType('resource').length]`;

const [NAME, LISTED] = ['ঘৌঝিঠোফ', 'ঢৌফিঝোঠ'];
const TEXT = [
  WRONG,
  `${NAME} নামে একটি নতুন যন্ত্র আছে।`,
  `নতুন সংস্করণে একটি ${TERM} আছে।`,
  `পুরোনো সংস্করণে একটি ${LISTED} আছে।`,
  'আমি ভাত খেয়েছি না। তার **পুরষ্কার** বাক্সে আছে।',
  SPACE_BEFORE_DANDA,
  BREAKS_RULE,
].join('\n\n');
const FILES = {
  ...PROJECT_WITH_TERM,
  'a.md': TEXT,
  '.bangla-lint.json': '{ "rules": { "negation": "off" } }\n',
  '.bangla-lint/words.txt': `${LISTED}\n`,
  [RULE_PATH]: RULE_TEXT,
};

interface Printed {
  line: number;
  column: number;
  rule: string;
  message: string;
}

const onCommandLine = (folder: string): Printed[] =>
  JSON.parse(runCli(folder, ['check', '--format', 'json', 'a.md']).stdout);

(prefix ? describe : describe.skip)('In a browser', () => {
  let page: Page;

  async function run(command: string): Promise<void> {
    await page.keyboard.press('F1');
    await page.locator('.quick-input-box input').fill(`>${command}`);
    await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: command }).waitFor();
    await page.keyboard.press('Enter');
  }

  /** To the start of a line, or to the end of that many of its words. */
  async function goTo(line: number, words = 0): Promise<void> {
    await page.locator('.editor-instance .view-lines').first().click();
    await page.keyboard.press('Control+Home');
    for (let step = 1; step < line; step++) await page.keyboard.press('ArrowDown');
    for (let step = 0; step < words; step++) await page.keyboard.press('Control+ArrowRight');
  }

  async function quickFix(title: string): Promise<void> {
    await page.keyboard.press('Control+.');
    const action = page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
    // A sheet covers the list until the pointer has moved.
    await action.hover({ force: true });
    await action.click({ force: true });
  }

  const problems = (): Promise<string[]> =>
    page.locator('.markers-panel .monaco-list-row:has(.marker-line)').allTextContents();

  async function untilAsOnCommandLine(folder: string): Promise<Printed[]> {
    const findings = onCommandLine(folder);
    const expected = findings.map(({ line, column, rule, message }) => [`[Ln ${line}, Col ${column}]`, rule, message]);
    await until(
      problems,
      shown =>
        shown.length === expected.length &&
        expected.every(parts => shown.some(row => parts.every(part => row.includes(part)))),
    );
    return findings;
  }

  it('the extension finds what the command line finds, fixes, adds a word and retrains', async function () {
    this.timeout(300_000);
    const folder = temporaryFolder(FILES);
    const onDisk = (name: string): string => readFileSync(join(folder, name), 'utf8');
    const linesOf = (findings: Printed[]): number[] => findings.map(({ line }) => line);
    await withCodeServer({ prefix: prefix as string, settings: AS_WEB_EXTENSION }, async workbench => {
      ({ page } = workbench);
      await page.setViewportSize({ width: 1300, height: 1000 });
      await workbench.open(folder, { openFile: workbench.uriOf(join(folder, 'a.md')) });
      await page.locator('.squiggly-warning').first().waitFor({ state: 'attached' });
      await page.keyboard.press('Control+Shift+M');
      const findings = await untilAsOnCommandLine(folder);
      // Line 7 has a listed word, and line 9 also breaks the rule that is off.
      assert.deepEqual(linesOf(findings), [1, 3, 5, 9, 11, 13]);
      assert.equal(findings.at(-1)?.rule, RULE_ID);

      await goTo(1, 3);
      await run('Show or Focus Hover');
      await page.locator('.monaco-hover', { hasText: '✓' }).first().waitFor();
      await page.keyboard.press('Escape');
      await quickFix(SPELT_RIGHT);
      await page.locator('.tab.dirty').waitFor();
      await page.keyboard.press('Control+S');
      await until(() => onDisk('a.md') === TEXT.replace(WRONG, RIGHT));

      // Someone else has added a word since the server read the list.
      writeFiles(folder, { '.bangla-lint/words.txt': `${LISTED}\n${MISSPELT}` });
      await goTo(3);
      await quickFix('to the project’s words');
      await page
        .getByText(`Added “${NAME}” to ${basename(folder)}/.bangla-lint/words.txt.`)
        .first()
        .waitFor();
      assert.equal(onDisk('.bangla-lint/words.txt'), `${LISTED}\n${MISSPELT}\n${NAME}\n`);
      assert.deepEqual(linesOf(await untilAsOnCommandLine(folder)), [5, 9, 11, 13]);

      await run('Bangla Lint: Retrain from Workspace');
      await page.getByText('Learned from').first().waitFor();
      assert.ok(existsSync(join(folder, '.bangla-lint/model.bin')));
      assert.deepEqual(linesOf(await untilAsOnCommandLine(folder)), [9, 11, 13]);

      // The server runs in a worker, which has asked the network for nothing.
      const workers = page
        .workers()
        .map(worker => worker.evaluate<[string, number]>(NAME_AND_REQUESTS).catch(() => []));
      const requests = (await Promise.all(workers)).filter(([name]) => name?.endsWith('Bangla Lint'));
      assert.deepEqual(new Set(requests.map(([, count]) => count)), new Set([0]));
    }).finally(() => rmSync(folder, { recursive: true }));
  });

  it('the API finds what the command line finds, and fetches only the package’s files', async () => {
    const folder = temporaryFolder({ 'a.md': TEXT });
    const browser = await launchChromium();
    try {
      const tab = await browser.newPage();
      const asked: string[] = [];
      await tab.route('**', route => {
        const { pathname, href } = new URL(route.request().url());
        asked.push(href);
        return pathname === '/'
          ? route.fulfill({ contentType: 'text/html', body: '' })
          : route.fulfill({ path: join(REPOSITORY, pathname.replace('/package/', '')) });
      });
      await tab.goto('http://127.0.0.1/');
      const [findings, fixed, rule] = await tab.evaluate<[object[], string, string]>(`(async () => {
        const { check, fix } = await (await import('/package/dist/browser/api.mjs')).load();
        const [{ rule }] = check('a=ফাইল', { format: 'properties', source: 'a=%d files' }).findings;
        return [check(${JSON.stringify(TEXT)}, { format: 'markdown' }).findings, fix('${SPACE_BEFORE_DANDA}'), rule];
      })()`);
      const named = findings.map(finding => ({ file: 'a.md', ...finding }));
      assert.deepEqual(JSON.parse(JSON.stringify(named)), onCommandLine(folder));
      assert.equal(fixed, SPACE_BEFORE_DANDA.replace(' ।', '।'));
      assert.equal(rule, 'placeholder');
      assert.deepEqual(
        asked.filter(url => !/^http:\/\/127\.0\.0\.1\/package\/(dist|models)\//.test(url)),
        ['http://127.0.0.1/'],
      );
    } finally {
      await browser.close();
      rmSync(folder, { recursive: true });
    }
  });
});
