import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Hover, MarkupContent } from 'vscode-languageserver/node';
import { WRONG } from '../support/bangla';
import type { LanguageClient } from '../support/language-client';
import { temporaryFolder, writeFiles } from '../support/project';
import { until } from '../support/until';
import { useServers } from './support';

const SOURCE = '{\n"a": "%(count)s files",\n"b": "Open the file."\n}';
const FILES = { 'en.json': SOURCE, 'bn.json': '{\n"a": "%(cont)sটি ফাইল"\n}' };

const shows = (client: LanguageClient, name: string, ...rules: string[]) =>
  until(
    () => client.latest(name)?.diagnostics.map(({ code }) => code),
    codes => codes?.join() === rules.join(),
  );

describe('a translation in the editor', () => {
  const start = useServers();

  it('has findings against its source, with fixes', async () => {
    const client = await start({ files: FILES });
    await client.open('bn.json');
    assert.deepEqual(await client.underlined('bn.json'), ['%(cont)s']);
    await client.choose('bn.json', 'cont', /%\(count\)s/);
    assert.deepEqual(await client.underlined('bn.json'), []);
  });

  it('has a draft as the fix of a string left in English, and can ignore it', async () => {
    const client = await start({ files: { ...FILES, 'bn.json': '{"b": "Open the file."}' } });
    await client.open('bn.json');
    assert.deepEqual(await client.underlined('bn.json'), ['Open the file.']);
    const [draft] = await client.codeActions('bn.json', client.rangeOf('bn.json', 'the'), ['quickfix']);
    assert.match(draft.title, /ফাইল.*খুলুন।/);
    await client.choose('bn.json', 'the', /^Ignore/);
    await shows(client, 'bn.json');
  });

  it('has the project’s own translation as that draft', async () => {
    const client = await start({
      files: {
        ...FILES,
        'bn.json': '{"b": "Open the file."}',
        'po/bn.po': 'msgid "Open the file."\nmsgstr "নথিটা মেলুন।"\n',
      },
    });
    await client.open('bn.json');
    await shows(client, 'bn.json', 'untranslated');
    await client.choose('bn.json', 'the', /নথিটা মেলুন/);
    assert.equal(client.document('bn.json').getText(), '{"b": "নথিটা মেলুন।"}');
  });

  it('mends the certain typos of that draft, and offers it for this place alone', async () => {
    const client = await start({
      files: {
        ...FILES,
        '.bangla-lint.json': '{}',
        'bn.json': '{"b": "Open the file."}',
        'po/bn.po': 'msgid "Open the file."\nmsgstr "\u0985\u09beজ নথিটা মেলুন।"\n',
      },
    });
    await client.open('bn.json');
    const actions = await client.codeActions('bn.json', client.rangeOf('bn.json', 'the'), ['quickfix']);
    assert.deepEqual(
      actions.map(({ title }) => title).filter(title => title.includes('মেলুন')),
      ['Change to “আজ নথিটা মেলুন।”'],
    );
  });

  it('shows its source on hover, as text', async () => {
    const source = 'See ``` [this](command:x) <b>now</b>';
    const client = await start({
      files: { 'en.json': JSON.stringify({ a: source }), 'bn.json': '{"a": "<b>এখন</b> দেখুন"}' },
    });
    await client.open('bn.json');
    const hover = (text: string) =>
      client.connection.sendRequest<Hover | null>('textDocument/hover', {
        textDocument: { uri: client.uri('bn.json') },
        position: client.rangeOf('bn.json', text).start,
      });
    const { value } = (await hover('দেখুন'))?.contents as MarkupContent;
    assert.ok(value.startsWith(`Source:\n\n\`\`\`\`text\n${source}\n\`\`\`\``), value);
    assert.equal(await hover('a'), null);
  });

  it('follows its source as that is typed, closed, written, removed and made', async () => {
    const client = await start({ files: FILES });
    await client.open('bn.json');
    await shows(client, 'bn.json', 'placeholder');
    await client.open('en.json');
    await client.change('en.json', { text: SOURCE.replace('count', 'cont') });
    await shows(client, 'bn.json');
    await client.close('en.json');
    await shows(client, 'bn.json', 'placeholder');
    rmSync(join(client.root, 'en.json'));
    await shows(client, 'bn.json');
    writeFiles(client.root, { 'en.json': SOURCE });
    await shows(client, 'bn.json', 'placeholder');
  });

  it('is checked by Check Workspace, and follows its source while closed', async () => {
    const client = await start({ files: { ...FILES, 'bn/a.json': SOURCE, 'en/a.json': SOURCE } });
    await client.execute('checkWorkspace');
    await shows(client, 'bn/a.json', 'untranslated', 'untranslated');
    await shows(client, 'bn.json', 'placeholder');
    await client.open('en.json', SOURCE.replace('count', 'cont'));
    await shows(client, 'bn.json');
  });

  it("follows the project's other catalogues", async () => {
    const [source, one, other] = ['Save your work', 'কাজ রাখুন', 'কাজ জমা দিন'].map(a => JSON.stringify({ a }));
    const client = await start({
      files: { 'en/a.json': source, 'en/b.json': source, 'bn/a.json': one, 'bn/b.json': other },
    });
    await client.open('bn/a.json');
    await shows(client, 'bn/a.json', 'inconsistent-translation');
    writeFiles(client.root, { 'bn/b.json': one });
    await shows(client, 'bn/a.json');
  });

  it('notices a new catalogue or source when it is opened or saved, though no files are watched', async () => {
    const [source, one, other] = ['Save your work', 'কাজ রাখুন', 'কাজ জমা দিন'].map(a => JSON.stringify({ a }));
    const client = await start({ files: { 'en/a.json': source, 'bn/a.json': one, 'bn/b.json': other } });
    await client.open('bn/a.json');
    await shows(client, 'bn/a.json');
    writeFiles(client.root, { 'en/b.json': source });
    await client.open('en/b.json');
    await shows(client, 'bn/a.json', 'inconsistent-translation');

    const text = 'msgid "Save your work"\nmsgstr "কাজ রাখুন"\n';
    await client.open('bn.po', text);
    await shows(client, 'bn.po');
    writeFiles(client.root, { 'bn.po': text });
    await client.connection.sendNotification('textDocument/didSave', { textDocument: { uri: client.uri('bn.po') } });
    await shows(client, 'bn/a.json');
  });

  it('notices a source that is saved for the first time, while closed', async () => {
    const client = await start({ files: { 'bn.json': JSON.stringify({ a: `%(cont)s ${WRONG}` }) } });
    await client.open('en.json', SOURCE);
    await client.execute('checkWorkspace');
    await shows(client, 'bn.json', 'spelling');
    writeFiles(client.root, { 'en.json': SOURCE });
    await client.connection.sendNotification('textDocument/didSave', { textDocument: { uri: client.uri('en.json') } });
    await shows(client, 'bn.json', 'placeholder', 'spelling');
  });

  it("reads a source outside the workspace by the user's setting, and not by the project's", async () => {
    const outside = temporaryFolder({ 'en.json': SOURCE });
    const sources = { 'a.json': join(outside, 'en.json') };
    const files = { 'a.json': FILES['bn.json'] };
    try {
      const refusing = await start({ files: { ...files, '.bangla-lint.json': JSON.stringify({ sources }) } });
      await refusing.open('a.json');
      assert.deepEqual(await refusing.underlined('a.json'), []);
      assert.match(refusing.messages[0].message, /outside the workspace/);
      const reading = await start({ files, settings: () => ({ sources }) });
      await reading.open('a.json');
      assert.deepEqual(await reading.underlined('a.json'), ['%(cont)s']);
    } finally {
      rmSync(outside, { recursive: true });
    }
  });
});
