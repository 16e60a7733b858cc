import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { MISSPELT, RIGHT, SPACE_BEFORE_DANDA, SPELT_RIGHT, WRONG } from '../support/bangla';
import { temporaryFolder, writeFiles } from '../support/project';
import { until } from '../support/until';
import { withCodeServer } from './code-server';

const prefix = process.env.CODE_SERVER_PREFIX;
const FILES = {
  'a.md': `${WRONG} ${SPACE_BEFORE_DANDA}\n`,
  'b.md': `\ufeff${WRONG}\r\n\r\n${WRONG}\r\n`,
  'c.json': `{ "a": "${WRONG}" }\n`,
};
const TITLE = `${MISSPELT} → ${SPELT_RIGHT}`;

(prefix ? describe : describe.skip)('VS Code: findings grouped by correction', () => {
  let page: Page;
  const row = (text: string): Locator => page.locator('.sidebar .monaco-list-row', { hasText: text }).first();
  const button = (name: string | RegExp): Locator => page.getByRole('button', { name }).first();

  async function run(command: string): Promise<void> {
    await page.keyboard.press('F1');
    await page.locator('.quick-input-box input').fill(`>${command}`);
    await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: command }).waitFor();
    await page.keyboard.press('Enter');
  }

  async function act(name: RegExp): Promise<void> {
    await row(TITLE).hover();
    await row(TITLE).getByRole('button', { name }).click();
  }

  async function preview(): Promise<void> {
    await act(/Fix All of These/);
    await page.locator('.bulk-edit-panel .monaco-list-row', { hasText: 'c.json' }).waitFor();
  }

  it('lists, previews, fixes, undoes and accepts a group', async function () {
    this.timeout(300_000);
    const folder = temporaryFolder(FILES);
    const onDisk = (): string[] => Object.keys(FILES).map(name => readFileSync(join(folder, name), 'utf8'));
    const untilOnDisk = (texts: string[]): Promise<unknown> => until(onDisk, now => now.join() === texts.join());
    await withCodeServer({ prefix: prefix as string }, async workbench => {
      ({ page } = workbench);
      await workbench.open(folder, { openFile: workbench.uriOf(join(folder, 'a.md')) });
      await page.locator('.squiggly-warning').first().waitFor({ state: 'attached' });
      await page.locator('.monaco-editor .view-lines').first().click();
      await page.keyboard.press('Control+Home');
      await page.keyboard.insertText('শোনো। ');
      await run('Bangla Lint: Group Findings by Correction');
      await row('4 in 3 files').click();
      await row('b.md:3').waitFor();

      await preview();
      await button('Discard').click();
      await page.getByText('Nothing was changed.').first().waitFor();
      assert.deepEqual(onDisk(), Object.values(FILES));

      // Both the unsaved text and one that changed on disk after the check are fixed where the word now stands.
      const texts = [`শোনো। ${FILES['a.md']}`, FILES['b.md'], `  ${FILES['c.json']}`];
      writeFiles(folder, { 'c.json': texts[2] });
      await preview();
      await button('Apply').click();
      await untilOnDisk(texts.map(text => text.replaceAll(WRONG, RIGHT)));
      await row(TITLE).waitFor({ state: 'detached' });

      await page.locator('.editor-instance .view-lines').first().click();
      await page.keyboard.press('Control+Z');
      await row('4 in 3 files').waitFor();
      await run('File: Save All Files');
      await untilOnDisk(texts);

      await act(/Add to the Project/);
      await row(TITLE).waitFor({ state: 'detached' });
      assert.equal(readFileSync(join(folder, '.bangla-lint/words.txt'), 'utf8'), `${MISSPELT}\n`);
    }).finally(() => rmSync(folder, { recursive: true }));
  });
});
