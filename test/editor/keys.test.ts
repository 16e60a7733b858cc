import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { SADHU, CHOLITO, SPACE_BEFORE_DANDA, WRONG } from '../support/bangla';
import { temporaryFolder } from '../support/project';
import { until } from '../support/until';
import { withCodeServer } from './code-server';

const prefix = process.env.CODE_SERVER_PREFIX;
/** With words that VS Code's own list would offer. */
const OPENING = `${WRONG} মাটির মানুষ হাতপাখা বানায়।\n\n`;
const LEAD = 'তাঁকে ঢাকা মেডিকেল কলেজ';

(prefix ? describe : describe.skip)('VS Code, by real key presses', () => {
  let folder: string, page: Page, finish: () => void, session: Promise<void>;
  const FILES = [
    'enter.txt',
    'space.txt',
    'enter.md',
    'enter.tex',
    'enter.yaml',
    'ime.txt',
    'tab.txt',
    'list.txt',
    'list.md',
  ];

  async function start(): Promise<void> {
    folder = temporaryFolder({
      ...Object.fromEntries(FILES.map(name => [name, OPENING])),
      'selections.md': `${SADHU} ${SPACE_BEFORE_DANDA}\n\n`.repeat(3),
      'long.md': 'আমাদের গ্রামের ছোট ছেলেরা প্রতিদিন সকালে নদীর ধারের পুরোনো স্কুলে গিয়ে মন দিয়ে বাংলা বই পড়ে।',
      'fix.md': '- আমি সাধারন ভাত খায়',
      'english.md': 'Only English.',
    });
    await new Promise<void>((ready, fail) => {
      session = withCodeServer({ prefix: prefix as string }, async workbench => {
        page = workbench.page;
        page.setDefaultTimeout(30_000);
        await workbench.open(folder, { openFile: workbench.uriOf(join(folder, FILES[0])) });
        await page.locator('.squiggly-warning').first().waitFor({ state: 'attached', timeout: 90_000 });
        ready();
        await new Promise<void>(resolve => (finish = resolve));
      });
      session.catch(fail);
    });
  }

  async function stop(): Promise<void> {
    finish?.();
    await session.finally(() => rmSync(folder, { recursive: true }));
  }

  // A failed test leaves half-typed files and open lists behind, so what follows it gets a new window.
  let isOpen = false;
  beforeEach(async () => {
    if (!isOpen) await start();
    isOpen = true;
  });
  afterEach(async function () {
    if (this.currentTest?.isPassed()) return;
    console.log(`    An attempt failed: ${this.currentTest?.title}`);
    isOpen = false;
    await stop();
  });
  after(() => isOpen && stop());

  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const type = (text: string): Promise<void> => page.keyboard.type(text, { delay: 30 });
  /** For what must not appear: long enough for a list to open or a finding to go. */
  const pause = (): Promise<void> => page.waitForTimeout(1000);
  const ghost = (): Locator => page.locator('.ghost-text-decoration, .ghost-text').first();
  const listed = (): Promise<string[]> =>
    page.locator('.suggest-widget.visible .monaco-list-row .label-name').allInnerTexts();

  async function pick(query: string, label: string): Promise<void> {
    await press('Control+P');
    await page.locator('.quick-input-box input').fill(query);
    await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: label }).waitFor();
    await press('Enter');
  }
  const run = (command: string): Promise<void> => pick(`>Bangla Lint: ${command}`, command);

  async function open(name: string): Promise<void> {
    await pick(name, name);
    await page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
    await press('Control+End');
  }

  async function assertSaved(name: string, expected: string): Promise<void> {
    await until(
      () => press('Control+S').then(() => readFileSync(join(folder, name), 'utf8').normalize()),
      text => text === expected.normalize(),
    );
  }

  for (const name of ['enter.txt', 'enter.md', 'enter.tex', 'enter.yaml']) {
    it(`leaves Enter to the writer in ${name}`, async () => {
      await open(name);
      await type('প্রিয় মা');
      await ghost().waitFor();
      await press('Enter');
      await assertSaved(name, `${OPENING}প্রিয় মা\n`);
    });
  }

  it('leaves Space to the writer, and Enter after one letter', async () => {
    await open('space.txt');
    await type('প্রিয় মা');
    await ghost().waitFor();
    await type(' ম');
    await pause();
    await press('Enter');
    await assertSaved('space.txt', `${OPENING}প্রিয় মা ম\n`);
  });

  it('leaves Enter to the writer after an input method', async () => {
    await open('ime.txt');
    await type('প্রিয় ');
    const browser = await page.context().newCDPSession(page);
    for (const text of ['m', 'ম', 'মা'])
      await browser.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    await pause();
    await browser.send('Input.insertText', { text: 'মা' });
    await pause();
    await press('Enter');
    await assertSaved('ime.txt', `${OPENING}প্রিয় মা\n`);
  });

  it('accepts the inline word with Tab', async () => {
    await open('tab.txt');
    await type(`${LEAD} হা`);
    await ghost()
      .filter({ hasText: /^সপাতালে$/ })
      .waitFor();
    await press('Tab');
    await assertSaved('tab.txt', `${OPENING}${LEAD} হাসপাতালে`);
  });

  for (const name of ['list.txt', 'list.md']) {
    it(`opens the list on request in ${name}, and keeps it letter by letter`, async () => {
      await open(name);
      await type(`${LEAD} `);
      await press('Control+Space');
      await until(listed, ([first]) => first === 'হাসপাতালে');
      await type('ম');
      await until(listed, words => words.length > 2 && words.every(word => word.startsWith('ম')));
      await press('Escape', 'Backspace');
      await type('হ');
      await press('Control+Space');
      await until(listed, ([first]) => first === 'হাসপাতালে');
      await type('াস');
      await until(listed, words => words[0] === 'হাসপাতালে' && words.every(word => word.startsWith('হাস')));
      await press('Enter');
      await assertSaved(name, `${OPENING}${LEAD} হাসপাতালে`);
    });
  }

  it('shows the other error of a list item after a quick fix', async () => {
    await open('fix.md');
    const underlines = (): Promise<number> =>
      page.locator('.squiggly-warning, .squiggly-error, .squiggly-info').count();
    await until(underlines, count => count === 2);
    await press('Home', ...Array<string>(7).fill('ArrowRight'), 'Control+.');
    await page.locator('.action-widget .monaco-list-row.focused', { hasText: 'সাধারণ' }).waitFor();
    await press('Enter');
    await page.locator('.view-line', { hasText: 'সাধারণ' }).waitFor();
    await pause();
    assert.equal(await underlines(), 1);
  });

  it('converts and fixes each of several selections, and nothing else', async () => {
    await open('selections.md');
    const selectTwoLines = async (): Promise<void> => {
      await press('Escape', 'Control+Home', 'Shift+End', 'Control+D');
      await page.getByText(/^2 selections/).waitFor();
    };
    const [untouched, mended] = [`${SADHU} ${SPACE_BEFORE_DANDA}\n\n`, SPACE_BEFORE_DANDA.replace(' ।', '।')];
    await selectTwoLines();
    await run('Convert to Cholito');
    await assertSaved('selections.md', `${CHOLITO} ${SPACE_BEFORE_DANDA}\n\n`.repeat(2) + untouched);
    await selectTwoLines();
    await run('Apply All Certain Fixes');
    await assertSaved('selections.md', `${CHOLITO} ${mended}\n\n`.repeat(2) + untouched);
    await press('Control+Z');
    await assertSaved('selections.md', `${CHOLITO} ${SPACE_BEFORE_DANDA}\n\n`.repeat(2) + untouched);
    await selectTwoLines();
    await pick('>Fix All', 'Fix All');
    await assertSaved('selections.md', `${CHOLITO} ${mended}\n\n`.repeat(2) + untouched);
  });

  it('fits a long tree into its panel, and drops it with its file', async () => {
    await open('long.md');
    await run('Show Sentence Structure');
    const panel = page.frameLocator('iframe.webview').frameLocator('#active-frame');
    assert.ok(await panel.locator('.tree').evaluate(tree => tree.scrollWidth <= tree.clientWidth));
    await open('english.md');
    await panel.getByText('Put the cursor in a Bangla sentence').waitFor();
  });
});
