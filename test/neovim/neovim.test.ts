import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { MISSPELT, PROJECT_WITH_TERM, RIGHT, TERM, WRONG } from '../support/bangla';
import { CLI, environmentWithHome, REPOSITORY, temporaryFolder, writeFiles } from '../support/project';

const DOCUMENTED_SET_UP =
  /```lua\n(.*?)```/s.exec(readFileSync(join(REPOSITORY, 'docs/editors.md'), 'utf8'))?.[1] ?? '';

describe('Neovim, set up as docs/editors.md says', () => {
  let home: string;
  let project: string;
  const read = (name: string): string => readFileSync(join(project, name), 'utf8');

  /** Opens a file, and takes the steps with the functions of steps.lua. A step that fails ends Neovim with an error. */
  function edit(name: string, steps: string): void {
    const env = { ...environmentWithHome(home), PATH: join(home, 'bin') + delimiter + process.env.PATH };
    execFileSync(
      process.env.NVIM_PROGRAM ?? 'nvim',
      ['--headless', '-n', '-u', join(home, 'init.lua'), '-l', join(__dirname, 'steps.lua'), name, steps],
      { cwd: project, env, stdio: 'pipe' },
    );
  }

  beforeEach(() => {
    home = temporaryFolder({
      'init.lua': DOCUMENTED_SET_UP,
      'bin/bangla-lint': `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n`,
    });
    chmodSync(join(home, 'bin/bangla-lint'), 0o755);
    project = temporaryFolder({ ...PROJECT_WITH_TERM, '.git/HEAD': '', 'a.md': `😀 ${WRONG}\n` });
  });
  afterEach(() => [home, project].forEach(folder => rmSync(folder, { recursive: true, maxRetries: 10 })));

  it('shows a diagnostic and applies its quick fix', () => {
    edit('a.md', `expect('${MISSPELT}') choose('Change to') expect() vim.cmd.write()`);
    assert.equal(read('a.md'), `😀 ${RIGHT}\n`);
  });

  it('fixes a finding in all files, and harms no unsaved buffer that the server cannot see', () => {
    const json = `{ "a": "${WRONG}" }\n`;
    writeFiles(project, { 'b.md': `\ufeff${WRONG}\r\n${WRONG}\r\n`, 'c.json': json });
    const unsaved = `vim.cmd.edit('c.json') vim.cmd.normal('I    ') vim.cmd.edit('a.md')`;
    edit('a.md', `${unsaved} expect('${MISSPELT}') choose('in all files') expect() vim.cmd.wall()`);
    assert.deepEqual(['a.md', 'b.md', 'c.json'].map(read), [
      `😀 ${RIGHT}\n`,
      `\ufeff${RIGHT}\r\n${RIGHT}\r\n`,
      `    ${json}`,
    ]);
  });

  it('adds a word', () => {
    edit('a.md', `expect('${MISSPELT}') choose('project’s words') expect()`);
    assert.equal(read('.bangla-lint/words.txt'), `${MISSPELT}\n`);
  });

  it('undoes a dismissal', () => {
    edit('a.md', `expect('${MISSPELT}') choose('Ignore') expect() vim.cmd.BanglaUndo() expect('${MISSPELT}')`);
    assert.ok(!existsSync(join(project, '.bangla-lint')));
  });

  it('completes a word', () => {
    const ask = `vim.lsp.buf_request_sync(0, 'textDocument/completion', { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = 1, character = 10 } }, 20000)`;
    edit(
      'a.md',
      `expect('${MISSPELT}') vim.fn.append(1, 'ঢাকা হাসপা') assert(vim.startswith(${ask}[1].result.items[1].label, 'হাসপাতাল'))`,
    );
  });

  it('retrains', () => {
    edit('term.md', `expect('${TERM}', '${MISSPELT}') vim.cmd.BanglaRetrain() expect('${MISSPELT}')`);
    assert.ok(existsSync(join(project, '.bangla-lint/model.bin')));
  });
});
