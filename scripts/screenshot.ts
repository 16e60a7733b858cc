// Takes the README's screenshot from the packaged extension: see docs/development.md.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { withCodeServer } from '../test/editor/code-server';
import { REPOSITORY, temporaryFolder } from '../test/support/project';

const SETTINGS = {
  'breadcrumbs.enabled': false,
  'editor.fontFamily': 'Noto Sans, Noto Sans Bengali',
  'editor.fontSize': 17,
  'editor.lineHeight': 28,
  'editor.minimap.enabled': false,
  'editor.hover.enabled': 'off',
  'editor.lightbulb.enabled': 'off',
  'editor.unicodeHighlight.ambiguousCharacters': false,
  'window.commandCenter': false,
  'window.title': 'Bangla Lint',
};

async function main(prefix: string | undefined): Promise<void> {
  if (!prefix) throw new Error('Set CODE_SERVER_PREFIX.');
  const folder = temporaryFolder({ 'sample.md': readFileSync(join(REPOSITORY, 'examples/sample.md')) });
  await withCodeServer({ prefix, settings: SETTINGS, deviceScaleFactor: 1.5 }, async ({ page, open, uriOf }) => {
    await open(folder, { openFile: uriOf(join(folder, 'sample.md')) });
    await page.locator('.squiggly-warning').first().waitFor({ state: 'attached' });
    await page.keyboard.press('Control+B');
    await page.keyboard.press('Control+Shift+M');
    await page.locator('.markers-panel .monaco-list-row').first().waitFor();
    await page.locator('.view-line').getByText('সামনে').click();
    for (const key of ['End', 'ArrowLeft']) await page.keyboard.press(key);
    // The menu may fail to open straight after the cursor has moved.
    await page.waitForTimeout(1500);
    await page.keyboard.press('Control+.');
    await page.getByText('Ignore this finding').waitFor();
    await page.screenshot({ path: join(REPOSITORY, 'docs/images/screenshot.png'), animations: 'disabled' });
  }).finally(() => rmSync(folder, { recursive: true }));
}

void main(process.env.CODE_SERVER_PREFIX);
