// Times the editor's requests about translations and about a whole workspace.
import { CodeActionTriggerKind, type Range } from 'vscode-languageserver/node';
import type { FindingGroup } from '../../server/src/lsp/group-protocol';
import { DRAFT_KIND } from '../../server/src/lsp/protocol';
import type { LanguageClient } from '../support/language-client';
import type { Files } from '../support/project';
import { type Row, time } from './cost';
import { pull, repeat, timeRow, withServer } from './editor';
import { labelOf, SCALE } from './jobs';
import type { Pairs } from './pairs';
import { inFolder, type Sample } from './sample';

const REQUESTS = 40;

/** The first may have code and models to load, so it stands apart. */
async function requestRows(name: string, request: (index: number) => Promise<unknown>): Promise<Row[]> {
  const [first, ...later] = await repeat(REQUESTS + 1, index => time(() => request(index)));
  return [timeRow(`${name}, the first`, [first]), timeRow(name, later)];
}

/** Evenly spread over a document: a place within each of the lines that match. */
function placesIn(client: LanguageClient, name: string, line: RegExp): (index: number) => Range {
  const document = client.document(name);
  const offsets = Array.from(document.getText().matchAll(line), match => match.index + match[0].length);
  return index => {
    const start = document.positionAt(offsets[Math.floor((index * offsets.length) / (REQUESTS + 1))]);
    return { start, end: start };
  };
}

async function inCatalogue(client: LanguageClient): Promise<Row[]> {
  const name = 'bn/0.json',
    textDocument = { uri: client.uri(name) };
  const firstCheck = await time(() => client.open(name, undefined, 'json').then(() => pull(client, name)));
  const inBangla = placesIn(client, name, /: "\p{Script=Bengali}/gu);
  const untranslated = (await pull(client, name)).filter(({ code }) => code === 'untranslated');
  return [
    timeRow('First check of a catalogue', [firstCheck]),
    ...(await requestRows('Hover with the source', index =>
      client.connection.sendRequest('textDocument/hover', { textDocument, position: inBangla(index).start }),
    )),
    ...(await requestRows('Drafts for an untranslated string', index =>
      client.codeActions(name, untranslated[index % untranslated.length].range, ['quickfix']),
    )),
  ];
}

async function inDocument(client: LanguageClient): Promise<Row[]> {
  const name = 'a.md',
    uri = client.uri(name);
  await client.open(name).then(() => pull(client, name));
  const [inBangla, inEnglish] = [/^\p{Script=Bengali}/gmu, /^[A-Z]/gm].map(line => placesIn(client, name, line));
  const context = { diagnostics: [], only: [DRAFT_KIND], triggerKind: CodeActionTriggerKind.Invoked };
  return [
    ...(await requestRows('Read in English', index =>
      client.execute('readInEnglish', { uri, range: inBangla(index) }),
    )),
    ...(await requestRows('Draft in Bangla', index =>
      client.connection.sendRequest('textDocument/codeAction', {
        textDocument: { uri },
        range: inEnglish(index),
        context,
      }),
    )),
  ];
}

async function inWorkspace(client: LanguageClient): Promise<Row[]> {
  // Only the server's share is timed.
  client.connection.onRequest('workspace/applyEdit', () => ({ applied: true }));
  await client.open('docs/0/0.md');
  await client.execute('checkWorkspace');
  let groups: FindingGroup[] = [];
  const listing = await repeat(5, () => time(async () => (groups = await client.execute('findingGroups'))));
  const largest = groups.find(({ correction }) => correction.after !== undefined)?.correction;
  if (!largest) throw new Error('The folder has no finding with a fix.');
  return [
    timeRow('The findings view', listing, 0.5),
    timeRow('The places of its largest group', [await time(() => client.execute('placesOf', largest))]),
    timeRow('Fix all of these', [await time(() => client.execute('fixAlike', largest))]),
  ];
}

export async function benchRequests(sample: Sample, pairs: Pairs): Promise<Row[]> {
  const atBothSizes = async (
    size: number,
    unit: string,
    files: (size: number) => Files,
    work: (client: LanguageClient) => Promise<Row[]>,
  ): Promise<Row[]> => {
    const rowsAt = (size: number): Promise<Row[]> => inFolder(files(size), root => withServer(root, work));
    const [usual, large] = [await rowsAt(size), await rowsAt(SCALE * size)];
    return usual.map(([name, figure], index) => [labelOf({ name, size, unit }), `${figure} → ${large[index][1]}`]);
  };
  // A translation under way: the second half is still in English.
  const halfDone = (size: number): Files => ({
    'a.md': pairs
      .some(size)
      .map((pair, index) => pair[Number(index < size / 2)])
      .join('\n\n'),
  });
  return [
    ...(await atBothSizes(2000, 'strings', size => pairs.catalogues(size), inCatalogue)),
    ...(await atBothSizes(500, 'paragraphs', halfDone, inDocument)),
    ...(await atBothSizes(20_000, 'words', size => sample.documents(size, size / 2000), inWorkspace)),
  ];
}
