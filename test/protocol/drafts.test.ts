import assert from 'node:assert/strict';
import { type CodeAction, CodeActionTriggerKind } from 'vscode-languageserver/node';
import { DRAFT_KIND, LOOK_UP_KIND, READ_KIND } from '../../server/src/lsp/protocol';
import type { LanguageClient } from '../support/language-client';
import { writeFiles } from '../support/project';
import { useServers } from './support';

function actionsAt(
  client: LanguageClient,
  text: string,
  triggerKind: CodeActionTriggerKind = CodeActionTriggerKind.Invoked,
): Promise<CodeAction[]> {
  const { start } = client.rangeOf('a.md', text);
  return client.connection.sendRequest('textDocument/codeAction', {
    textDocument: { uri: client.uri('a.md') },
    range: { start, end: start },
    context: { diagnostics: [], triggerKind },
  });
}

describe('language server: drafts', () => {
  const start = useServers();

  it('offers drafts of the sentence at the cursor, and replaces only that', async () => {
    const client = await start();
    await client.open('a.md', '- আমি ভাত খাই। He reads books. We sleep.\n');
    const actions = await actionsAt(client, 'reads');
    assert.deepEqual(
      actions.map(({ kind }) => kind),
      [DRAFT_KIND, DRAFT_KIND],
    );
    assert.equal(actions[0].title, 'Draft in Bangla: সে বই পড়ে।'.normalize('NFC'));
    await client.applyEdit(actions[0].edit ?? {});
    assert.equal(client.document('a.md').getText(), '- আমি ভাত খাই। সে বই পড়ে। We sleep.\n'.normalize('NFC'));
  });

  it('follows the project’s translations as they were last saved', async () => {
    const client = await start({ files: { 'en.json': '{"a": "Open the file."}', 'bn.json': '{"a": "নথিটা মেলুন।"}' } });
    await client.open('a.md', 'Open the file.');
    const first = async () => (await actionsAt(client, 'file'))[0].title;
    assert.equal(await first(), 'Draft in Bangla: নথিটা মেলুন।');
    writeFiles(client.root, { 'bn.json': '{"a": "নথিখানা খুলুন।"}' });
    assert.equal(await first(), 'Draft in Bangla: নথিখানা খুলুন।');
  });

  it('drafts a selection in a file with no Bangla, with the editor’s word for "you"', async () => {
    const client = await start({ settings: () => ({ you: 'তুমি' }) });
    await client.open('a.md', 'Ask: What is your name? I eat rice.');
    await client.choose('a.md', 'What is your name? I eat rice.', /^Draft in Bangla/);
    assert.equal(client.document('a.md').getText(), 'Ask: তোমার নাম কী? আমি ভাত খাই।');
  });

  // ⟦ and ⟧ stand around each sentence that is to be drafted. All else must stay, though the whole file is selected.
  const files: Record<string, string> = {
    'front-matter.md':
      '---\ntitle: ⟦I eat rice⟧\nbook: "⟦I eat rice.⟧"\nlayout: book\ndraft: true\n---\n\n# ⟦I eat rice⟧\n',
    'crlf.md': "\ufeff---\r\nname: '⟦I eat rice⟧'\r\nlist:\r\n  - ⟦I eat rice⟧\r\n---\r\n⟦I eat rice.⟧\r\n",
    'toml.md': '+++\ntitle = "⟦I eat rice⟧"\n"my book" = "⟦I eat rice⟧"\n+++\n',
    'blocks.md':
      '- [ ] ⟦I eat rice⟧\n- ⟦I eat rice⟧\n\n| ⟦I eat rice⟧ |\n| --- |\n\n```\nI eat rice.\n```\n\n⟦I eat rice⟧\n===\n',
    'a.yaml': 'my book: ⟦I eat rice⟧ # ⟦I eat rice.⟧\nlines: |\n  ⟦I eat rice⟧\n  ⟦I eat rice⟧\n',
    'a.json': '{ "my book": "⟦I eat rice.⟧\\n⟦I eat rice.⟧",\n  "water": ["⟦I eat rice⟧"] }',
    'a.po': 'msgid "I eat rice."\nmsgstr "⟦I eat rice.⟧"\n',
    'a.properties': 'book = ⟦I eat rice⟧\nwater: ⟦I eat rice⟧\n',
    'a.html':
      '<h1 class="book">⟦I eat rice⟧</h1>\n<img alt="⟦I eat rice⟧"><script>eat(rice)</script><p>⟦I eat rice.⟧</p>',
    'a.tex':
      '\\section{⟦I eat rice⟧}\\label{book}\n⟦I eat rice.⟧\n\\begin{itemize}\n\\item ⟦I eat rice⟧\n\\end{itemize}\n',
    'a.srt':
      '1\n00:00:01,000 --> 00:00:02,000\n- ⟦I eat rice⟧\n- ⟦I eat rice⟧\n\n2\n00:00:03,000 --> 00:00:04,000\n⟦I eat rice.⟧\n',
    'a.ts': "import book from 'my book';\neat({ 'my book': '⟦I eat rice⟧' }, rice['my book']); // ⟦I eat rice.⟧\n",
  };
  const draftWhole = async (client: LanguageClient, name: string, text: string): Promise<string> => {
    await client.open(name, text);
    await client.choose(name, text, /^Draft in Bangla/);
    return client.document(name).getText();
  };

  it('changes only the wording, in every format', async () => {
    const client = await start();
    for (const [name, marked] of Object.entries(files)) {
      const expected = marked.replace(/⟦I eat rice(\.?)⟧/g, (_, stop) => `আমি ভাত খাই${stop && '।'}`);
      assert.equal(await draftWhole(client, name, marked.replace(/[⟦⟧]/g, '')), expected, name);
    }
  });

  it('keeps the lines of a wrapped sentence, and their margins', async () => {
    const client = await start();
    assert.equal(await draftWhole(client, 'a.md', '> I eat\r\n> rice.\r\n'), '> আমি\r\n> ভাত খাই।\r\n');
    assert.equal(await draftWhole(client, 'a.js', '// I eat\n// rice.\n'), '// আমি\n// ভাত খাই।\n');
  });

  it('keeps a value valid in its quoting and its encoding', async () => {
    const client = await start();
    assert.match(await draftWhole(client, 'a.yaml', "a: 'I don''t eat rice.'"), /^a: 'আমি ভাত খাই না।'$/);
    assert.match(
      await draftWhole(client, 'a.xml', '<?xml version="1.0" encoding="US-ASCII"?><a>I eat rice.</a>'),
      /<a>(?:&#\d+;| )+<\/a>$/,
    );
    // The draft starts with the placeholder, which YAML allows only in quotes.
    assert.match(await draftWhole(client, 'b.yaml', 'a: "Open {name}"'), /^a: "\{name\} /);
    await assert.rejects(draftWhole(client, 'c.yaml', 'a: Open {name}'), /^Error: No /);
  });

  it('waits to be asked before it answers a moving cursor', async () => {
    const client = await start();
    await client.open('a.md', 'আমি ভাত খাই। I eat rice.');
    assert.deepEqual(await actionsAt(client, 'rice', CodeActionTriggerKind.Automatic), []);
    const asked = await actionsAt(client, 'rice');
    assert.ok(asked.length > 0);
    assert.deepEqual(await actionsAt(client, 'rice', CodeActionTriggerKind.Automatic), asked);
  });

  it('offers nothing for nonsense, or the reason where the editor can show one', async () => {
    const codeAction = { disabledSupport: true, codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } };
    const [plain, able] = await Promise.all([
      start(),
      start({ initialize: () => ({ capabilities: { textDocument: { codeAction } } }) }),
    ]);
    for (const client of [plain, able]) await client.open('a.md', 'the of and');
    assert.deepEqual(await actionsAt(plain, 'of'), []);
    assert.deepEqual(await actionsAt(able, 'of'), [
      {
        title: 'Draft in Bangla',
        kind: DRAFT_KIND,
        disabled: { reason: 'No rule covers the structure of the sentence.' },
      },
    ]);
  });

  it('reads the sentence at the cursor in English, with its placeholders', async () => {
    const client = await start();
    await client.open('a.md', 'আমি ভাত খাই। `a.txt` **মুছে**\r\nফেলুন। সে আসবে।');
    const action = (await actionsAt(client, 'মুছে')).find(({ kind }) => kind === READ_KIND);
    assert.equal(action?.title, 'Read in English');
    assert.deepEqual(await client.execute('readInEnglish', action.command?.arguments?.[0]), [
      { text: 'Delete `a.txt`.', isGloss: false },
    ]);
  });

  it('reads a string of a translation file, and flags a gloss', async () => {
    const client = await start();
    await client.open('bn.json', '{ "a": "%(name)s ঝঞঝঞ কলম", "b": "বই" }');
    const argument = { uri: client.uri('bn.json'), range: client.rangeOf('bn.json', 'ক') };
    assert.deepEqual(await client.execute('readInEnglish', argument), [
      { text: '%(name)s · ঝঞঝঞ? · pen', isGloss: true },
    ]);
  });

  it('looks up the Bangla word at the cursor', async () => {
    const client = await start();
    await client.open('a.md', 'আমি কলমগুলো কিনেছি।');
    const action = (await actionsAt(client, 'মগুলো')).find(({ kind }) => kind === LOOK_UP_KIND);
    assert.deepEqual(await client.execute('lookUp', action?.command?.arguments?.[0]), [
      { text: 'কলমগুলো', meanings: ['pen'] },
    ]);
  });
});
