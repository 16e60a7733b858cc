import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MISSPELT, PROJECT_WITH_TERM, RIGHT, SPACE_BEFORE_DANDA, TERM, WITH_TERM, WRONG } from '../support/bangla';
import { type Files, runCli, temporaryFolder } from '../support/project';
import { BREAKS_RULE, RULE_ID, RULE_PATH, RULE_TEXT } from '../support/team-rule';
import { until } from '../support/until';
import { HOME, ROOT, VirtualEditor } from '../support/virtual-editor';
import { docx, paragraph, run, textOf, unzip } from '../support/word';

const [CONFIG, WORDS, MODEL] = ['.bangla-lint.json', '.bangla-lint/words.txt', '.bangla-lint/model.bin'];

describe('the server on an editor’s file system', () => {
  let editor: VirtualEditor;
  const start = async (files: Files) => (editor = await VirtualEditor.start(files));
  const untilFindings = (name: string, count: number) =>
    until(
      () => editor.codes(name),
      codes => codes?.length === count,
    );
  afterEach(() => editor.stop());

  it('has the nearest project for its first findings, and reads nothing beside or above it', async () => {
    await start({
      'part/deep/a.md': `${WRONG}\n\n${WITH_TERM}\n\n${BREAKS_RULE}`,
      [`part/${WORDS}`]: MISSPELT,
      [`part/${RULE_PATH}`]: RULE_TEXT,
      [`${HOME}/words.txt`]: TERM,
      'other/b.md': WRONG,
    });
    assert.deepEqual(
      (await editor.open('part/deep/a.md')).map(({ code }) => code),
      [RULE_ID],
    );
    const elsewhere = editor.calls.filter(call => call.includes('memory:') && !call.includes(`${ROOT}/part`));
    assert.deepEqual([...new Set(elsewhere)], [`list ${ROOT}`]);
  });

  it('follows files that are made, changed and removed, whether or not it is told which', async () => {
    await start({ 'a.md': `${WRONG}\n\n${BREAKS_RULE}` });
    assert.equal((await editor.open('a.md')).length, 1);
    editor.write({ [RULE_PATH]: RULE_TEXT });
    await editor.server.notice([editor.uri(RULE_PATH)]);
    await untilFindings('a.md', 2);
    editor.write({ [WORDS]: MISSPELT });
    await editor.server.notice();
    await untilFindings('a.md', 1);
    for (const name of [WORDS, RULE_PATH]) editor.files.delete(editor.uri(name));
    await editor.server.notice([editor.uri('.bangla-lint')]);
    await until(() => editor.codes('a.md')?.join() === 'spelling');
  });

  it('reports a word list that cannot be read', async () => {
    await start({ 'a.md': WRONG, [WORDS]: MISSPELT });
    await editor.open('a.md');
    editor.onCall = call => assert.notEqual(call, `read ${editor.uri(WORDS)}`, 'no connection');
    await assert.rejects(editor.execute('addWord', { word: TERM }), /no connection/);
    assert.equal(editor.text(WORDS), MISSPELT);
  });

  it('keeps the words that others add, in adding and in undoing', async () => {
    await start({ 'a.md': WRONG });
    await Promise.all(['এক', 'দুই'].map(word => editor.execute('addWord', { word })));
    assert.deepEqual(editor.text(WORDS)?.split('\n').sort(), ['', 'এক', 'দুই']);
    editor.onCall = call => call.startsWith('makeFolder') && editor.write({ [WORDS]: 'তিন\n' });
    await editor.execute('addWord', { word: 'চার' });
    assert.equal(editor.text(WORDS), 'তিন\nচার\n');

    editor.onCall = () => undefined;
    editor.write({ [WORDS]: 'তিন\nচার\nপাঁচ\n' });
    await editor.execute('undoDismissal');
    assert.equal(editor.text(WORDS), 'তিন\nপাঁচ\n');

    await editor.execute('addWord', { word: TERM, list: 'user' });
    assert.equal(editor.text(`${HOME}/words.txt`), `${TERM}\n`);
  });

  it('leaves a configuration that changes while it is being edited', async () => {
    await start({ [CONFIG]: '{}\n' });
    const theirs = '{ "words": ["এক"] }\n';
    editor.onCall = call => call.startsWith('makeFolder') && editor.write({ [CONFIG]: theirs });
    await assert.rejects(editor.execute('disableRule', { rule: 'spelling' }), /changed meanwhile/);
    assert.equal(editor.text(CONFIG), theirs);

    editor.onCall = () => undefined;
    await Promise.all(['spelling', 'negation'].map(rule => editor.execute('disableRule', { rule })));
    assert.deepEqual(JSON.parse(editor.text(CONFIG) as string), {
      words: ['এক'],
      rules: { spelling: 'off', negation: 'off' },
    });
  });

  it('checks the workspace, less what is ignored', async () => {
    await start({
      'a.md': WRONG,
      'deep/er/b.html': `<p>${SPACE_BEFORE_DANDA}</p>`,
      'deep/.gitignore': 'built\n',
      'deep/built/c.md': WRONG,
      'd.unknown': WRONG,
    });
    const summary = await editor.execute<object>('checkWorkspace');
    assert.deepEqual({ ...summary, words: 0 }, { files: 2, words: 0, findings: 2, unknownFormats: 1, unreadable: [] });
    assert.equal(editor.codes('deep/er/b.html')?.length, 1);
  });

  it('compares a translation with its source in another folder, unless that is behind a link', async () => {
    const [source, translation] = ['{ "a": "You have {count} books." }', '{ "a": "আপনার বই আছে।" }'];
    await start({
      'x/en/a.json': source,
      'x/bn/a.json': translation,
      'y/en/a.json': source,
      'y/bn/a.json': translation,
    });
    editor.links.add(editor.uri('y/en'));
    await editor.open('y/bn/a.json');
    await editor.open('x/bn/a.json');
    await until(() => editor.codes('x/bn/a.json')?.includes('placeholder'));
    editor.write({ 'x/en/a.json': '{ "a": "You have books." }' });
    await editor.server.notice([editor.uri('x/en/a.json')]);
    await untilFindings('x/bn/a.json', 0);
    assert.ok(!editor.calls.includes(`read ${editor.uri('y/en/a.json')}`));
  });

  it('retrains, measures and resets, and takes a model from the command line', async () => {
    await start({ ...PROJECT_WITH_TERM, '.gitignore': 'private\n', 'private/a.md': RIGHT });
    assert.equal((await editor.open('term.md')).length, 2);
    assert.equal((await editor.execute<{ files: number }>('retrain')).files, Object.keys(PROJECT_WITH_TERM).length);
    await untilFindings('term.md', 1);
    assert.match(
      editor.text((await editor.execute<{ path: string }>('reviewTerms')).path.slice(1)) ?? '',
      RegExp(TERM),
    );
    assert.equal((await editor.execute<{ kind: string }>('modelInfo')).kind, 'adapted');
    assert.doesNotMatch(editor.messages.join(), /model\.bin: /);
    await editor.execute('resetModel');
    await untilFindings('term.md', 2);

    const folder = temporaryFolder(PROJECT_WITH_TERM);
    runCli(folder, ['train', '.']);
    editor.write({ [MODEL]: readFileSync(join(folder, MODEL)) });
    rmSync(folder, { recursive: true });
    await editor.server.notice([editor.uri(MODEL)]);
    await untilFindings('term.md', 1);
  });

  it('names files as the Explorer does, in messages, errors, the log and the pages that it writes', async () => {
    await start({ ...PROJECT_WITH_TERM, 'old.doc': 'old', 'a.docx': 'damaged' });
    await editor.execute('addWord', { word: 'এক' });
    await editor.execute('addWord', { word: 'দুই', list: 'user' });
    await editor.execute('resetModel');
    assert.deepEqual(editor.messages, [
      `Added “এক” to book/${WORDS}.`,
      'Added “দুই” to /storage/words.txt.',
      'book now uses the bundled model.',
    ]);
    await assert.rejects(editor.execute('annotate', { uri: editor.uri('a.docx') }), { message: /^book\/a\.docx: / });
    await assert.rejects(editor.execute('annotate', { uri: `${ROOT}.old/a.docx` }), {
      message: /^\/team\/book\.old\/a\.docx: /,
    });

    for (const command of ['checkWorkspace', 'retrain', 'modelInfo']) await editor.execute(command);
    const review = editor.text((await editor.execute<{ path: string }>('reviewTerms')).path.slice(1)) ?? '';
    const { html } = await editor.execute<{ html: string }>('modelReport', { inline: true });
    editor.write({ [CONFIG]: '{ "rule": {} }' });
    await editor.server.notice();
    await until(() => editor.messages.some(message => message.startsWith(`book/${CONFIG}:1:3: `)));
    assert.match(review, /^`book`$/m);
    assert.doesNotMatch([...editor.messages, review, html].join('\n'), /\/(memory|own):/);
  });

  it('writes an annotated copy of a Word document, and does not write over it unasked', async () => {
    await start({ 'a.docx': await docx(paragraph(run(WRONG))) });
    const annotate = (replace?: boolean) => editor.execute('annotate', { uri: editor.uri('a.docx'), replace });
    await annotate();
    const copy = await unzip(editor.files.get(editor.uri('a.annotated.docx')) as Uint8Array);
    assert.equal(textOf(copy['word/document.xml'], 'accept').trim(), RIGHT);
    editor.write({ 'a.annotated.docx': 'worked on' });
    await assert.rejects(annotate(false), /not written over/);
    assert.equal(editor.text('a.annotated.docx'), 'worked on');
  });
});
