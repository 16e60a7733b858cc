import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  commands,
  ConfigurationTarget,
  Disposable,
  extensions,
  languages,
  NotebookCellData,
  NotebookCellKind,
  NotebookData,
  Range,
  Uri,
  window,
  workspace,
  WorkspaceEdit,
  type CodeAction,
  type Diagnostic,
  type Hover,
  type MarkdownString,
  type TextDocument,
} from 'vscode';
import {
  CHOLITO,
  MISSPELT,
  PROJECT_WITH_TERM,
  RIGHT,
  SADHU,
  SPACE_BEFORE_DANDA,
  TERM,
  WRONG,
} from '../../support/bangla';
import { writeFiles } from '../../support/project';
import { until } from '../../support/until';
import { docx, paragraph, run, SUTONNY } from '../../support/word';

const EXTENSION = 'bangla-lint.bangla-lint';
const [FIRST, SECOND] = (workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);

async function open(folder: string, name: string, text?: string): Promise<TextDocument> {
  if (text !== undefined) writeFiles(folder, { [name]: text });
  return (await window.showTextDocument(Uri.file(join(folder, name)))).document;
}

function findings(uri: Uri): Diagnostic[] {
  return languages.getDiagnostics(uri).filter(({ source }) => source === 'bangla-lint');
}

function underlined(document: TextDocument): string[] {
  return findings(document.uri).map(({ range }) => document.getText(range));
}

function untilUnderlined(document: TextDocument, ...expected: string[]): Promise<unknown> {
  return until(
    () => underlined(document),
    texts => texts.join() === expected.join(),
  );
}

async function choose(document: TextDocument, title: RegExp): Promise<void> {
  const actions = await commands.executeCommand<CodeAction[]>(
    'vscode.executeCodeActionProvider',
    document.uri,
    findings(document.uri)[0].range,
  );
  const action = actions.find(candidate => title.test(candidate.title));
  assert.ok(action, `no ${title} among ${actions.map(candidate => candidate.title)}`);
  if (action.edit) await workspace.applyEdit(action.edit);
  if (action.command) await commands.executeCommand(action.command.command, ...(action.command.arguments ?? []));
}

async function withSetting(
  name: string,
  value: unknown,
  languageId: string | undefined,
  body: () => Promise<unknown>,
): Promise<void> {
  const update = (to: unknown): Thenable<void> =>
    workspace
      .getConfiguration(undefined, languageId ? { languageId } : undefined)
      .update(name, to, ConfigurationTarget.Global, languageId !== undefined);
  await update(value);
  try {
    await body();
  } finally {
    await update(undefined);
  }
}

/** The language servers among this extension host's own children. */
function serverProcesses(): number[] {
  const rows = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .map(row => row.trim().split(/\s+/));
  return rows
    .filter(row => Number(row[1]) === process.pid && row.join(' ').includes('dist/cli.js lsp'))
    .map(([pid]) => Number(pid));
}

const itOnUnix = process.platform === 'win32' ? it.skip : it;

describe('the installed extension', () => {
  afterEach(async () => {
    while (window.activeTextEditor?.document.isDirty)
      await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  });

  itOnUnix('starts no server until there is Bangla', async () => {
    const document = await open(FIRST, 'english.md', 'Only English.\n\n');
    await until(() => extensions.getExtension(EXTENSION)?.isActive);
    assert.deepEqual(serverProcesses(), []);
    await window.activeTextEditor?.edit(edit => edit.insert(document.positionAt(Infinity), WRONG));
    await untilUnderlined(document, MISSPELT);
    assert.equal(serverProcesses().length, 1);
  });

  it('registers every command that it declares', async () => {
    const extension = extensions.getExtension(EXTENSION);
    await extension?.activate();
    const registered = await commands.getCommands();
    const declared: { command: string }[] = extension?.packageJSON.contributes.commands;
    assert.deepEqual(
      declared.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });

  it('underlines an error, explains it and mends it', async () => {
    const document = await open(FIRST, 'fix.md', WRONG);
    await untilUnderlined(document, MISSPELT);
    const [hover] = await commands.executeCommand<Hover[]>(
      'vscode.executeHoverProvider',
      document.uri,
      findings(document.uri)[0].range.start,
    );
    assert.match((hover.contents[0] as MarkdownString).value, /✗.*\n\n✓/);
    await choose(document, /^Change to/);
    assert.equal(document.getText(), RIGHT);
    await untilUnderlined(document);
  });

  it('applies certain fixes on save', async () => {
    const document = await open(FIRST, 'save.md', RIGHT);
    await withSetting('editor.codeActionsOnSave', { 'source.fixAll.banglaLint': 'explicit' }, undefined, async () => {
      await window.activeTextEditor?.edit(edit => edit.insert(document.positionAt(0), `${SPACE_BEFORE_DANDA} `));
      await until(() => findings(document.uri).length);
      await commands.executeCommand('workbench.action.files.save');
      await until(
        () => document.getText(),
        text => text === `${SPACE_BEFORE_DANDA.replace(' ।', '।')} ${RIGHT}`,
      );
    });
  });

  it('converts a document to cholito', async () => {
    const document = await open(FIRST, 'sadhu.md', SADHU);
    await commands.executeCommand('banglaLint.convertToCholito');
    assert.equal(document.getText().normalize(), CHOLITO.normalize());
  });

  it('converts a document from Bijoy', async () => {
    const document = await open(FIRST, 'bijoy.txt', 'Avgiv Kvj MÖv‡g hve|');
    await commands.executeCommand('banglaLint.convertFromBijoy');
    assert.equal(document.getText(), 'আমরা কাল গ্রামে যাব।');
  });

  it('writes the copies of the Word documents that the Explorer names', async () => {
    const bytes = await docx(paragraph(run('AvMvgxKvj Avgv‡`i cwiÿv ïiæ n‡e|', SUTONNY)));
    writeFiles(FIRST, { 'word/a.docx': bytes, 'word/b.docx': bytes });
    const uris = ['a', 'b'].map(name => Uri.file(join(FIRST, `word/${name}.docx`)));
    await commands.executeCommand('banglaLint.annotate', uris[0], uris);
    await commands.executeCommand('banglaLint.convertWordDocument', uris[1]);
    const copies = readdirSync(join(FIRST, 'word')).filter(name => name.length > 'a.docx'.length);
    rmSync(join(FIRST, 'word'), { recursive: true });
    assert.deepEqual(copies.sort(), ['a.annotated.docx', 'b.annotated.docx', 'b.unicode.docx']);
  });

  it('follows its settings, also those for one language', async () => {
    const document = await open(FIRST, 'settings.md', WRONG);
    await withSetting('banglaLint.language', 'bn', undefined, () =>
      until(
        () => findings(document.uri),
        ([first]) => first && !/[a-z]/.test(first.message),
      ),
    );
    await withSetting('banglaLint.enable', false, 'markdown', () => untilUnderlined(document));
    await untilUnderlined(document, MISSPELT);
  });

  it('checks the sample, which is an untitled buffer', async () => {
    await commands.executeCommand('banglaLint.openSample');
    const document = window.activeTextEditor?.document;
    assert.ok(document?.isUntitled);
    await until(
      () => underlined(document),
      texts => texts.includes(MISSPELT),
    );
  });

  it('checks the Markdown cells of a notebook', async () => {
    const notebook = await workspace.openNotebookDocument(
      'jupyter-notebook',
      new NotebookData([new NotebookCellData(NotebookCellKind.Markup, WRONG, 'markdown')]),
    );
    await untilUnderlined(notebook.cellAt(0).document, MISSPELT);
  });

  it('fills the Problems panel from every folder', async () => {
    for (const folder of [FIRST, SECOND]) writeFiles(folder, { 'closed.txt': WRONG });
    await commands.executeCommand('banglaLint.checkWorkspace');
    for (const folder of [FIRST, SECOND])
      await until(() => findings(Uri.file(join(folder, 'closed.txt'))).length === 1);
  });

  it('checks closed files with the settings of their language, and follows a renamed folder', async () => {
    writeFiles(FIRST, { 'old/a.md': WRONG, 'old/b.txt': WRONG });
    const counts = (folder: string): string =>
      ['a.md', 'b.txt'].map(name => findings(Uri.file(join(FIRST, folder, name))).length).join();
    await withSetting('banglaLint.enable', false, 'markdown', async () => {
      await commands.executeCommand('banglaLint.checkWorkspace');
      await until(
        () => counts('old'),
        shown => shown === '0,1',
      );
    });
    await commands.executeCommand('banglaLint.checkWorkspace');
    await workspace.fs.rename(Uri.file(join(FIRST, 'old')), Uri.file(join(FIRST, 'new')));
    await until(
      () => `${counts('old')} ${counts('new')}`,
      shown => shown === '0,0 1,1',
    );
  });

  it('retrains the folder in use, and resets it', async () => {
    writeFiles(SECOND, PROJECT_WITH_TERM);
    const document = await open(SECOND, 'term.md');
    await untilUnderlined(document, TERM, MISSPELT);
    await commands.executeCommand('banglaLint.retrainFromWorkspace');
    await untilUnderlined(document, MISSPELT);
    assert.deepEqual(
      [FIRST, SECOND].map(folder => existsSync(join(folder, '.bangla-lint/model.bin'))),
      [false, true],
    );
    await commands.executeCommand('banglaLint.resetModel');
    await untilUnderlined(document, TERM, MISSPELT);
    await commands.executeCommand('banglaLint.retrainFromFolder', Uri.file(join(SECOND, 'docs')));
    await untilUnderlined(document, MISSPELT);
  });

  it('adds a word to one folder and not to the other', async () => {
    const [kept, accepted] = [await open(FIRST, 'word.md', WRONG), await open(SECOND, 'word.md', WRONG)];
    await untilUnderlined(accepted, MISSPELT);
    await choose(accepted, /project’s words/);
    await untilUnderlined(accepted);
    await untilUnderlined(kept, MISSPELT);
  });

  it('completes a Bangla word', async () => {
    const document = await open(FIRST, 'complete.md', 'তাঁকে ঢাকা মেডিকেল কলেজ হা');
    const complete = (): Thenable<{ items: { label: unknown }[] }> =>
      commands.executeCommand('vscode.executeCompletionItemProvider', document.uri, document.lineAt(0).range.end);
    await until(complete, ({ items }) => items.some(({ label }) => label === 'হাসপাতালে'));
  });

  it('opens no list when another extension starts in the middle of a keystroke', async function () {
    this.retries(2);
    const document = await open(FIRST, `late-${randomUUID()}.txt`, `${WRONG}\n\nতাঁকে ঢাকা মেডিকেল কলেজ হ`);
    await untilUnderlined(document, MISSPELT);
    await commands.executeCommand('cursorBottom');
    // A provider that is registered while the editor waits for answers makes it ask them all again.
    const providers: Disposable[] = [];
    let requests = 0;
    const register = (provideCompletionItems: () => Promise<[]> | []): number =>
      providers.push(languages.registerCompletionItemProvider('plaintext', { provideCompletionItems }));
    register(() => {
      if (++requests > 1) return [];
      register(() => []);
      return new Promise(() => undefined);
    });
    try {
      await commands.executeCommand('type', { text: 'া' });
      await until(() => requests > 1);
      await sleep(1000);
      await commands.executeCommand('acceptSelectedSuggestion');
      await sleep(300);
      assert.ok(document.getText().endsWith(' হা'), document.getText());
    } finally {
      Disposable.from(...providers).dispose();
      await document.save();
    }
  });

  it('shows the model report', async () => {
    await open(FIRST, 'report.md', RIGHT);
    await commands.executeCommand('banglaLint.showModelReport');
    await until(
      () => window.tabGroups.activeTabGroup.activeTab?.label,
      label => label === 'Model Report',
    );
  });

  it('completes the configuration file from its schema', async () => {
    const document = await open(FIRST, '.bangla-lint.json', '{  }');
    const complete = (): Thenable<{ items: { label: unknown }[] }> =>
      commands.executeCommand('vscode.executeCompletionItemProvider', document.uri, document.positionAt(2));
    await until(complete, ({ items }) => items.some(({ label }) => label === 'sensitivity'));
  });

  it('lists each mistake of the configuration once', async () => {
    const document = await open(SECOND, '.bangla-lint.json', '{ "sensitivity": "lots", "colour": 1 "words": [] }');
    const sources = (): string =>
      languages
        .getDiagnostics(document.uri)
        .map(({ source }) => source)
        .sort()
        .join();
    await until(sources, shown => shown === 'bangla-lint,bangla-lint,json');
    const complete = (): Thenable<{ items: { label: unknown }[] }> =>
      commands.executeCommand('vscode.executeCompletionItemProvider', document.uri, document.positionAt(18));
    await until(complete, ({ items }) => items.some(({ label }) => label === '"high"'));
  });

  it('completes and checks the rule ids in its settings', async () => {
    const text = '{ "banglaLint.rules": { "speling": "off", "local/house-style": "off",  } }';
    const document = await open(SECOND, '.vscode/settings.json', text);
    const marked = (): string[] => languages.getDiagnostics(document.uri).map(({ range }) => document.getText(range));
    await until(marked, texts => texts.join() === '"speling"');
    const complete = (): Thenable<{ items: { label: unknown }[] }> =>
      commands.executeCommand(
        'vscode.executeCompletionItemProvider',
        document.uri,
        document.positionAt(text.length - 4),
      );
    await until(complete, ({ items }) => items.some(({ label }) => label === 'spelling'));
  });

  itOnUnix('restarts a server that has died', async () => {
    const document = await open(FIRST, 'restart.md', WRONG);
    await untilUnderlined(document, MISSPELT);
    const [dead] = serverProcesses();
    process.kill(dead, 'SIGKILL');
    await until(serverProcesses, ([pid]) => pid && pid !== dead);
    const edit = new WorkspaceEdit();
    edit.replace(document.uri, new Range(0, 0, 0, 0), `${WRONG}\n\n`);
    await workspace.applyEdit(edit);
    await untilUnderlined(document, MISSPELT, MISSPELT);
  });
});
