import assert from 'node:assert/strict';
import { Range, type CodeAction } from 'vscode-languageserver/node';
import { CHOLITO, MISSPELT, SADHU, SPACE_BEFORE_DANDA, WRONG } from '../support/bangla';
import type { LanguageClient } from '../support/language-client';
import { writeFiles } from '../support/project';
import { useServers } from './support';

const FIX_ALL = 'source.fixAll.banglaLint';
const MENDED = SPACE_BEFORE_DANDA.replace(' ।', '।');
const paragraphs = (...texts: string[]): string => texts.join('\n\n');
const paragraph = (index: number): Range => Range.create(2 * index, 0, 2 * index + 1, 0);
const textOf = (client: LanguageClient, name = 'a.md'): string => client.document(name).getText();

describe('language server: rewriting a document', () => {
  const start = useServers();
  const faulty = paragraphs(SPACE_BEFORE_DANDA, SPACE_BEFORE_DANDA, SPACE_BEFORE_DANDA);

  const routes: Record<string, (client: LanguageClient, ranges: Range[]) => Promise<unknown>> = {
    command: (client, ranges) => client.execute('fixAll', { uri: client.uri('a.md'), ranges }),
    'code action': async (client, selections) => {
      const [action] = await client.connection.sendRequest<CodeAction[]>('textDocument/codeAction', {
        textDocument: { uri: client.uri('a.md') },
        range: selections[0] ?? client.rangeOf('a.md', textOf(client)),
        selections: selections.length > 1 ? selections : undefined,
        context: { diagnostics: [], only: [FIX_ALL] },
      });
      await client.applyEdit(action?.edit ?? {});
    },
  };
  for (const [route, fixAll] of Object.entries(routes)) {
    it(`fixes only what is selected, by ${route}`, async () => {
      const client = await start();
      await client.open('a.md', paragraphs(faulty, SPACE_BEFORE_DANDA));
      await fixAll(client, [paragraph(1)]);
      assert.equal(textOf(client), paragraphs(SPACE_BEFORE_DANDA, MENDED, SPACE_BEFORE_DANDA, SPACE_BEFORE_DANDA));
      await fixAll(client, [paragraph(0), paragraph(3)]);
      assert.equal(textOf(client), paragraphs(MENDED, MENDED, SPACE_BEFORE_DANDA, MENDED));
    });

    it(`leaves a file that has just been ignored, by ${route}`, async () => {
      const client = await start();
      await client.open('a.md', faulty);
      await client.diagnostics('a.md');
      writeFiles(client.root, { '.bangla-lint.json': '{ "ignore": ["a.md"] }' });
      await fixAll(client, []);
      assert.equal(textOf(client), faulty);
    });

    it(`leaves an ignored finding, even once its neighbour is fixed, by ${route}`, async () => {
      const client = await start();
      await client.open('a.md', 'আমি আজ অামার বাড়ি ,তারপর স্কুলে যাব ।');
      await client.choose('a.md', ' ।', /^Ignore/);
      await fixAll(client, []);
      assert.equal(textOf(client), 'আমি আজ আমার বাড়ি, তারপর স্কুলে যাব ।');
    });
  }

  it('limits the action in a menu to the selection, and says so', async () => {
    const client = await start();
    await client.open('a.md', faulty);
    await client.choose('a.md', SPACE_BEFORE_DANDA, /certain fixes in the selection/);
    assert.equal(textOf(client), paragraphs(MENDED, SPACE_BEFORE_DANDA, SPACE_BEFORE_DANDA));
  });

  it('converts each of several selections', async () => {
    const client = await start();
    await client.open('a.md', paragraphs(SADHU, SADHU, SADHU));
    await client.execute('convertToCholito', { uri: client.uri('a.md'), ranges: [paragraph(0), paragraph(2)] });
    assert.equal(textOf(client).normalize(), paragraphs(CHOLITO, SADHU, CHOLITO).normalize());
  });

  it('says why it did not read a file', async () => {
    const client = await start({
      files: { '.bangla-lint.json': '{ "ignore": ["old.md"] }' },
      settings: uri => ({ enable: !uri?.endsWith('off.md') }),
    });
    const reasons = {
      'old.md': /ignores it/,
      'off.md': /enable is off/,
      'a.pod': /kind of file/,
      'closed.md': /not open/,
    };
    for (const [name, reason] of Object.entries(reasons)) {
      if (name !== 'closed.md') await client.open(name, SADHU, name.endsWith('.md') ? 'markdown' : 'pod');
      for (const command of ['convertToCholito', 'fixAll']) {
        await client.execute(command, { uri: client.uri(name) });
        assert.match(client.messages.pop()?.message ?? '', reason);
      }
    }
  });

  it('fails when the editor declines the edit', async () => {
    const client = await start();
    client.connection.onRequest('workspace/applyEdit', () => ({ applied: false, failureReason: 'read-only' }));
    await client.open('a.md', faulty);
    await assert.rejects(client.execute('fixAll', { uri: client.uri('a.md') }), /did not apply the change: read-only/);
  });

  it('sends no edit to a client that takes none, and puts it in the action instead', async () => {
    const codeAction = { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } };
    const client = await start({ initialize: () => ({ capabilities: { textDocument: { codeAction } } }) });
    client.connection.onRequest('workspace/applyEdit', () => assert.fail('An edit was sent.'));
    await client.open('a.md', faulty);
    await assert.rejects(client.execute('fixAll', { uri: client.uri('a.md') }), /takes no edits/);
    await client.choose('a.md', faulty, /all certain fixes/);
    assert.equal(textOf(client), paragraphs(MENDED, MENDED, MENDED));

    const bare = await start({ initialize: () => ({ capabilities: {} }) });
    await bare.open('a.md', WRONG);
    const [first] = await bare.codeActions('a.md', bare.rangeOf('a.md', MISSPELT));
    assert.equal(first.command, 'bangla-lint.addWord');
  });
});
