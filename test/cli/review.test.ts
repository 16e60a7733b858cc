import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { MISSPELT, RIGHT, SPACE_BEFORE_DANDA as SLIP, SPELT_RIGHT, WRONG } from '../support/bangla';
import { CLI, environmentWithHome, type Files, runCli, writeFiles } from '../support/project';
import { until } from '../support/until';
import { docx, paragraph } from '../support/word';
import { useFolders } from '../unit/workspace/support';

const FILES = { 'a.md': `\ufeff${WRONG}\r\n\r\n${SLIP}\r\n\r\n${WRONG}\r\n`, 'b.md': WRONG };
const CONTROL_C = '\x03',
  CONTROL_D = '\x04';

// util-linux's `script` supplies the terminal.
(process.platform === 'linux' ? describe : describe.skip)('bangla-lint review', () => {
  const folderWith = useFolders();
  let folder: string;
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');

  /** Each step is keys, or something to do while the question waits. */
  async function review(files: Files, ...steps: (string | (() => void))[]) {
    folder = folderWith(files);
    const terminal = spawn(
      'script',
      ['-qec', `stty cols 200; exec '${process.execPath}' '${CLI}' review`, '/dev/null'],
      {
        cwd: folder,
        env: { ...environmentWithHome(folder), NO_COLOR: '1', FORCE_COLOR: undefined },
      },
    );
    const closed = once(terminal, 'close');
    let [raw, answered] = ['', 0];
    terminal.stdout.setEncoding('utf8').on('data', text => (raw += text));
    try {
      for (const step of steps) {
        await until(
          () => raw.slice(answered),
          text => text.includes('q quit'),
        );
        if (typeof step !== 'string') step();
        else {
          answered = raw.length;
          for (const [index, key] of [...step].entries()) {
            // A further key follows as soon as the question has gone.
            if (index > 0) await once(terminal.stdout, 'data');
            terminal.stdin.write(key);
          }
        }
      }
      await until(() => terminal.exitCode !== null);
    } finally {
      terminal.kill();
    }
    const [status] = await closed;
    return { status, raw, output: stripVTControlCharacters(raw) };
  }

  it('shows the findings of a Word document, never writes it, and does not ask about them twice', async () => {
    const packed = await docx(paragraph(WRONG));
    const { output } = await review({ 'a.txt': WRONG, 'b.docx': packed }, 'f', 'q');
    assert.match(output, /2 places in 2 files[^]*annotate.*b\.docx[^]*Fixed 1 place in 1 file\.\s+That was the last/);
    assert.deepEqual([read('a.txt'), readFileSync(join(folder, 'b.docx'))], [RIGHT, packed]);
  });

  it('says that it needs a terminal', () => {
    const { status, stderr } = runCli(folderWith(FILES), ['review']);
    assert.deepEqual([status, /needs a terminal/.test(stderr)], [2, true]);
  });

  for (const [name, key] of Object.entries({ q: 'q', 'Ctrl-C': CONTROL_C, 'Ctrl-D': CONTROL_D }))
    it(`fixes the largest group with one key, and keeps that after ${name}`, async () => {
      const { status, output } = await review(FILES, 'f', key);
      assert.ok(output.includes(`${MISSPELT} → ${SPELT_RIGHT}  3 places in 2 files`), output);
      assert.match(output, /Fixed 3 places and accepted 0, all saved; 1 finding left/);
      assert.deepEqual([status, read('a.md'), read('b.md')], [0, FILES['a.md'].replaceAll(WRONG, RIGHT), RIGHT]);
    });

  it('lets no key that was pressed too early answer the next question', async () => {
    const { output } = await review(FILES, 'ff', 'q');
    assert.match(output, /Fixed 3 places and accepted 0/);
  });

  it('steps through a group', async () => {
    await review(FILES, 's', '\r', 'f', 'n', 'n', 'q');
    assert.deepEqual([read('a.md'), read('b.md')], [`\ufeff${WRONG}\r\n\r\n${SLIP}\r\n\r\n${RIGHT}\r\n`, WRONG]);
  });

  it('accepts a word in all its forms, and any other finding where it stands', async () => {
    const { output } = await review({ ...FILES, 'c.md': `আজ ${MISSPELT}র ফল প্রকাশ করা হবে।` }, 'a', 'a', 'q');
    assert.match(output, /That was the last group/);
    assert.deepEqual([read('.bangla-lint/words.txt'), read('a.md')], [`${MISSPELT}\n`, FILES['a.md']]);
    assert.equal(runCli(folder, ['check', '.']).status, 0);
  });

  it('takes back each answer in turn', async () => {
    const { output } = await review(FILES, 'f', 'a', 'u', 'u', 'q');
    assert.match(output, /Fixed 0 places and accepted 0, all saved; 4 findings left/);
    assert.deepEqual(
      [read('a.md'), read('b.md'), existsSync(join(folder, '.bangla-lint'))],
      [FILES['a.md'], WRONG, false],
    );
  });

  it('leaves a file that has changed meanwhile, shows it afresh, and undoes nothing over later work', async () => {
    const edit = (text: string) => () => writeFiles(folder, { 'b.md': text });
    const later = `শোনো। ${WRONG}`;
    const unharmed = (text: string) => () => assert.equal(read('b.md'), text);
    const { status, output } = await review(
      FILES,
      edit(later),
      'f',
      unharmed(later),
      'f',
      unharmed(`শোনো। ${RIGHT}`),
      edit('শেষ।'),
      'u',
      'q',
    );
    assert.match(output, /b\.md: changed/);
    assert.deepEqual([status, read('b.md')], [2, 'শেষ।']);
  });

  it('prints escape codes in a text or a name as text', async () => {
    const { raw } = await review({ '\x1b[2Ja.md': `\x1b]0;x\x07 ${WRONG}` }, 'q');
    assert.ok(raw.includes('\ufffd[2Ja.md') && raw.includes('0;x\ufffd'), raw);
    assert.ok(!raw.includes('\x1b[2J') && !raw.includes('\x1b]'));
  });
});
