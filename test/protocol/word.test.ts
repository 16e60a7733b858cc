import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MISSPELT, PROJECT_WITH_TERM, RIGHT, WITH_TERM, WRONG } from '../support/bangla';
import { until } from '../support/until';
import { docx, paragraph, run, SUTONNY, textOf, unzip } from '../support/word';
import { useServers } from './support';

const BIJOY = 'Avgiv Kvj MÖv‡g hve|',
  UNICODE = 'আমরা কাল গ্রামে যাব।';

describe('language server: Word and Bijoy', () => {
  const start = useServers();
  const bodyOf = async (root: string, name: string) =>
    textOf((await unzip(readFileSync(join(root, name))))['word/document.xml']);

  it('converts a selection by its code action, and the document by the command', async () => {
    const client = await start();
    await client.open('a.txt', `${BIJOY}\nSee you in the env at 5.\n${BIJOY}\n`);
    assert.deepEqual(
      await client
        .codeActions('a.txt', client.rangeOf('a.txt', 'env'))
        .then(all => all.filter(({ title }) => /Bijoy/.test(title))),
      [],
    );
    await client.choose('a.txt', BIJOY, /^Convert from Bijoy$/);
    assert.equal(client.document('a.txt').getText(), `${UNICODE}\nSee you in the env at 5.\n${BIJOY}\n`);
    await client.execute('convertFromBijoy', { uri: client.uri('a.txt') });
    assert.equal(client.document('a.txt').getText(), `${UNICODE}\nSee you in the env at 5.\n${UNICODE}\n`);
  });

  it('converts the values of a selection, and not its keys or numbers', async () => {
    const client = await start();
    const json = (text: string) => `{"b": "${text}", "n": 12}\n`;
    await client.open('a.json', json(BIJOY));
    const range = { start: { line: 0, character: 0 }, end: { line: 1, character: 0 } };
    await client.execute('convertFromBijoy', { uri: client.uri('a.json'), range });
    assert.equal(client.document('a.json').getText(), json(UNICODE));
  });

  it('converts no text that was opened in the wrong encoding', async () => {
    const client = await start();
    await client.open('a.txt', BIJOY.replace(/[Ö‡]/g, '\ufffd'));
    await assert.rejects(client.execute('convertFromBijoy', { uri: client.uri('a.txt') }), /Windows 1252/);
  });

  it('writes an annotated copy, and asks before it replaces one', async () => {
    const client = await start({ files: { 'a.docx': await docx(paragraph(WRONG)), 'a.annotated.docx': 'worked on' } });
    const answering = async (answer: string) => {
      const done = client.execute('annotate', { uri: client.uri('a.docx') }).catch(() => undefined);
      (await until(() => client.questions.pop(), Boolean))?.answer(answer);
      await done;
    };
    await answering('Keep');
    assert.equal(client.readFile('a.annotated.docx'), 'worked on');
    await answering('Replace');
    assert.equal(await bodyOf(client.root, 'a.annotated.docx'), `${RIGHT}\n`);
  });

  it('writes a Unicode copy', async () => {
    const client = await start({ files: { 'a.docx': await docx(paragraph(run(BIJOY, SUTONNY))) } });
    await client.execute('convertWordDocument', { uri: client.uri('a.docx') });
    assert.equal(await bodyOf(client.root, 'a.unicode.docx'), `${UNICODE}\n`);
  });

  it('checks Word documents and UTF-16 with the workspace', async () => {
    const files = {
      'a.docx': await docx(paragraph(RIGHT) + paragraph(WRONG)),
      'b.txt': Buffer.from(`\ufeff${WRONG}`, 'utf16le'),
      'c.doc': '',
      '~$a.docx': '',
    };
    const client = await start({ files });
    const { findings, unreadable } = await client.execute<{ findings: number; unreadable: string[] }>('checkWorkspace');
    assert.deepEqual([findings, unreadable.length], [2, 1]);
    assert.match(client.latest('a.docx')?.diagnostics[0].message as string, /^paragraph 2: .*⟦পরিক্ষা⟧/);
    assert.equal(client.latest('b.txt')?.diagnostics[0].range.start.character, WRONG.indexOf(MISSPELT));
  });

  it('learns a term from Word documents', async () => {
    const documents = Object.values(PROJECT_WITH_TERM).map(async (text, index) => [
      `${index}.docx`,
      await docx(paragraph(String(text))),
    ]);
    const client = await start({ files: Object.fromEntries(await Promise.all(documents)) });
    await client.open('untitled:a', WITH_TERM);
    assert.equal((await client.diagnostics('untitled:a')).length, 1);
    await client.execute('retrain');
    await until(
      () => client.latest('untitled:a')?.diagnostics.length,
      count => count === 0,
    );
  });
});
