import assert from 'node:assert/strict';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { ApplyWorkspaceEditParams, TextDocumentEdit, TextEdit } from 'vscode-languageserver/node';
import type { FindingGroup, FindingPlace } from '../../server/src/lsp/group-protocol';
import { MISSPELT, RIGHT, SPACE_BEFORE_DANDA as SLIP, SPELT_RIGHT, WRONG } from '../support/bangla';
import type { LanguageClient } from '../support/language-client';
import { writeFiles } from '../support/project';
import { until } from '../support/until';
import { useServers } from './support';

const CORRECTION = { rule: 'spelling', before: MISSPELT, after: SPELT_RIGHT };
const FILES = { 'a.md': `${WRONG} ${SLIP}`, 'b.md': `\ufeff${WRONG}\r\n\r\n\`${MISSPELT}\` ${WRONG}`, 'c.txt': WRONG };

/** For each edit that the server asks for: each file's name, version and new text. */
function recordEdits(client: LanguageClient, applied = true): [string, number | null, string][][] {
  const requests: [string, number | null, string][][] = [];
  client.connection.onRequest('workspace/applyEdit', ({ edit }: ApplyWorkspaceEditParams) => {
    requests.push(
      (edit.documentChanges as TextDocumentEdit[]).map(({ textDocument: { uri, version }, edits }) => {
        const name = uri.replace(`${client.uri('')}/`, '');
        const document =
          version === null
            ? TextDocument.create(uri, '', 0, client.readFile(name).replace(/^\ufeff/, ''))
            : client.document(uri);
        return [name, version, TextDocument.applyEdits(document, edits as TextEdit[])];
      }),
    );
    return { applied };
  });
  return requests;
}

describe('language server: like findings', () => {
  const start = useServers();
  const likeVsCode = { initialize: () => ({ initializationOptions: { syncsEveryFile: true } }) };

  it('groups the findings of the workspace, and follows unsaved edits', async () => {
    const client = await start({ files: FILES });
    await client.execute('checkWorkspace');
    const groups = async () =>
      (await client.execute<FindingGroup[]>('findingGroups')).map(({ title, places, files, word }) => [
        title,
        places,
        files,
        word,
      ]);
    assert.deepEqual(await groups(), [
      [`${MISSPELT} → ${SPELT_RIGHT}`, 4, 3, MISSPELT],
      ['␣। → ।', 1, 1, undefined],
    ]);
    await client.open('a.md', RIGHT);
    assert.deepEqual(await groups(), [[`${MISSPELT} → ${SPELT_RIGHT}`, 3, 2, MISSPELT]]);
    const [{ uri, range, sample }] = await client.execute<FindingPlace[]>('placesOf', CORRECTION);
    assert.deepEqual(
      [uri, range.start, Object.values(sample).join('')],
      [client.uri('b.md'), { line: 0, character: WRONG.indexOf(MISSPELT) }, WRONG],
    );
  });

  it('fixes a group in one edit, made for each text as it is now', async () => {
    const client = await start({
      files: { ...FILES, '.bangla-lint.json': '{ "ignore": ["old.md"] }', 'old.md': WRONG },
      ...likeVsCode,
    });
    const edits = recordEdits(client);
    await client.execute('checkWorkspace');
    await client.open('a.md', `শোনো। ${FILES['a.md']}`);
    writeFiles(client.root, { 'c.txt': `দেখো। ${WRONG}`, 'new.md': WRONG });
    await client.choose('a.md', MISSPELT, /in all files/);
    assert.deepEqual(edits, [
      [
        ['a.md', 1, `শোনো। ${RIGHT} ${SLIP}`],
        ['b.md', null, `${RIGHT}\r\n\r\n\`${MISSPELT}\` ${RIGHT}`],
        ['c.txt', null, `দেখো। ${RIGHT}`],
        ['new.md', null, RIGHT],
      ],
    ]);
    assert.equal(client.readFile('b.md'), FILES['b.md']);
  });

  it('leaves the kinds of file that an editor may hold without saying so, and names one', async () => {
    const client = await start({ files: FILES });
    const edits = recordEdits(client);
    await client.open('a.md');
    await client.execute('fixAlike', { uri: client.uri('a.md'), ...CORRECTION });
    assert.deepEqual(
      edits[0].map(([name]) => name),
      ['a.md', 'b.md'],
    );
    assert.match(
      client.messages.map(({ message }) => message).join(' '),
      /Changed 3 places in 2 files\. Left 1 file .*c\.txt/,
    );
  });

  it('heeds a word that was added a moment ago, and takes a refusal calmly', async () => {
    const client = await start({ files: FILES, ...likeVsCode });
    const edits = recordEdits(client, false);
    await client.execute('fixAlike', CORRECTION);
    writeFiles(client.root, { '.bangla-lint/words.txt': MISSPELT });
    await client.execute('fixAlike', CORRECTION);
    assert.deepEqual(
      [edits.length, ...client.messages.map(({ message }) => message)],
      [1, 'Nothing was changed.', 'Nothing was changed.'],
    );
  });
});

describe('language server: fixing on save', () => {
  const start = useServers();
  const BOOK = Array.from({ length: 1500 }, (_, index) => `আমাদের গ্রামে ${index} জন মানুষ বাস করেন ।`).join('\n\n');

  it('serves other requests meanwhile, and gives no edit for a text that has changed', async () => {
    const client = await start();
    await client.open('a.md', BOOK);
    await client.diagnostics('a.md');
    const save = () => client.codeActions('a.md', client.rangeOf('a.md', ''), ['source.fixAll']);
    const overtaken = save().catch(({ code }) => code);
    await client.connection.sendRequest('bangla-lint/status', { uri: client.uri('a.md') });
    await client.replace('a.md', 0, 0, `${SLIP}\n\n`);
    assert.equal(await overtaken, -32801);

    await client.applyEdit((await save())[0].edit ?? {});
    assert.equal(client.document('a.md').getText(), `${SLIP}\n\n${BOOK}`.replaceAll(' ।', '।'));
    await until(
      () => client.diagnostics('a.md'),
      ({ length }) => length === 0,
    );
  });
});
