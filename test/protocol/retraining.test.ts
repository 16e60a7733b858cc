import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  CancellationTokenSource,
  LSPErrorCodes,
  WorkDoneProgress,
  type WorkDoneProgressCreateParams,
} from 'vscode-languageserver/node';
import type { DocumentStatus } from '../../server/src/lsp/protocol';
import type { TrainingSummary } from '../../server/src/training/retrain';
import {
  LONG_TEXT,
  MISSPELT,
  PROJECT_WITH_HABIT,
  PROJECT_WITH_TERM,
  SPELT_RIGHT,
  TERM,
  WRONG,
} from '../support/bangla';
import type { LanguageClient } from '../support/language-client';
import { writeFiles } from '../support/project';
import { until } from '../support/until';
import { useServers } from './support';

const MODEL = '.bangla-lint/model.bin';

function untilTermIs(client: LanguageClient, state: 'flagged' | 'accepted'): Promise<string[]> {
  return until(
    () => client.underlined('term.md'),
    texts => texts.includes(TERM) === (state === 'flagged'),
  );
}

describe('language server: retraining', () => {
  const start = useServers();

  it('learns a term and not a slip, says what it learned, and forgets on reset', async () => {
    const client = await start({ files: PROJECT_WITH_TERM });
    const model = async (): Promise<string> =>
      (await client.connection.sendRequest<DocumentStatus>('bangla-lint/status', { uri: client.uri('term.md') })).model;
    await client.open('term.md');
    await untilTermIs(client, 'flagged');

    const summary = await client.execute<{ files: number }>('retrain');
    assert.equal(summary.files, Object.keys(PROJECT_WITH_TERM).length);
    assert.match(client.messages.at(-1)?.message ?? '', /7 files/);
    assert.ok((await untilTermIs(client, 'accepted')).includes(MISSPELT));
    assert.equal(await model(), 'workspace');
    await client.execute('modelInfo');
    assert.match(client.messages.at(-1)?.message ?? '', /model\.bin/);

    await client.execute('resetModel');
    await untilTermIs(client, 'flagged');
    assert.equal(await model(), 'bundled');
    assert.equal(existsSync(join(client.root, MODEL)), false);
  });

  it('learns from a chosen folder, and another window takes up the model', async () => {
    const client = await start({ files: PROJECT_WITH_TERM });
    const other = await start({ root: client.root });
    await other.open('term.md');
    await untilTermIs(other, 'flagged');
    assert.equal((await client.execute<{ files: number }>('retrain', { folders: [client.uri('docs')] })).files, 6);
    await untilTermIs(other, 'accepted');
  });

  async function openReview(client: LanguageClient): Promise<string> {
    const { path } = await client.execute<{ path: string }>('reviewTerms');
    const uri = pathToFileURL(path).href;
    await client.open(uri, readFileSync(path, 'utf8'));
    return uri;
  }

  it('lists what it accepted and doubted outside the project, where a doubted word can be accepted', async () => {
    const client = await start({ files: PROJECT_WITH_HABIT });
    await client.execute('retrain');
    assert.ok(client.questions[0].message.includes(`Project: ${client.root}.`));
    assert.deepEqual(readdirSync(join(client.root, '.bangla-lint')), ['model.bin']);
    const review = await openReview(client);
    const [doubted, accepted] = client.document(review).getText().split('## Accepted');
    assert.ok(doubted.includes(`- \`${MISSPELT}\` → \`${SPELT_RIGHT}\` (4 uses)`), doubted);
    assert.ok(accepted.includes(`- \`${TERM}\` (13 uses)`), accepted);
    assert.deepEqual(await client.diagnostics(review), []);

    await client.choose(review, MISSPELT, /project’s words/);
    assert.equal(client.readFile('.bangla-lint/words.txt'), `${MISSPELT}\n`);
    assert.deepEqual((await client.execute<TrainingSummary>('retrain')).terms?.doubted, []);
  });

  it('doubts no word of the user’s own list', async () => {
    const client = await start({ files: PROJECT_WITH_HABIT });
    await client.execute('addWord', { word: MISSPELT, list: 'user' });
    assert.deepEqual((await client.execute<TrainingSummary>('retrain')).terms?.doubted, []);
  });

  it('asks before text from elsewhere replaces the model, and keeps its words out of the project', async () => {
    const [client, elsewhere] = await Promise.all([
      start({ files: PROJECT_WITH_TERM }),
      start({ files: PROJECT_WITH_HABIT }),
    ]);
    await client.execute('retrain');
    const before = readFileSync(join(client.root, MODEL));
    const retrainAndAnswer = async (answer?: string): Promise<unknown> => {
      const run = client.execute('retrain', { folders: [elsewhere.uri('')] });
      client.questions.length = 0;
      await until(() => client.questions.length);
      assert.ok(client.questions[0].message.includes(elsewhere.root));
      client.questions[0].answer(answer);
      return run;
    };
    for (const answer of ['Keep', undefined])
      await assert.rejects(retrainAndAnswer(answer), { code: LSPErrorCodes.RequestCancelled });
    assert.deepEqual(readFileSync(join(client.root, MODEL)), before);
    await retrainAndAnswer('Replace');
    assert.notDeepEqual(readFileSync(join(client.root, MODEL)), before);

    const review = await openReview(client);
    const actions = await client.codeActions(review, client.rangeOf(review, MISSPELT), ['quickfix']);
    assert.deepEqual(
      actions.map(({ title }) => title),
      [`Add “${MISSPELT}” to my words`],
    );
  });

  it('names a nested project, and retrains that one from its own folder', async () => {
    const client = await start({ files: { ...PROJECT_WITH_TERM, 'docs/.bangla-lint.json': '{}' } });
    const nested = join(client.root, 'docs');
    assert.equal((await client.execute<TrainingSummary>('retrain', { folders: ['docs'] })).project, nested);
    assert.deepEqual(
      [MODEL, `docs/${MODEL}`].map(name => existsSync(join(client.root, name))),
      [false, true],
    );
    await client.execute('retrain');
    assert.ok(client.messages.at(-1)?.message.endsWith(`separately: ${nested}.`));
  });

  it('names a file that it cannot read, and learns from the others', async () => {
    const client = await start({
      files: { ...PROJECT_WITH_TERM, 'utf-16.txt': Buffer.from(WRONG, 'utf16le') },
    });
    assert.equal((await client.execute<{ files: number }>('retrain')).files, Object.keys(PROJECT_WITH_TERM).length);
    assert.match(client.messages[0].message, /utf-16\.txt: not UTF-8/);
  });

  it('leaves a whole model when two windows retrain at once', async () => {
    const first = await start({ files: PROJECT_WITH_TERM });
    const second = await start({ root: first.root });
    await Promise.all([first, second].map(client => client.execute('retrain')));
    await second.open('term.md');
    assert.ok((await untilTermIs(second, 'accepted')).includes(MISSPELT));
    assert.deepEqual(readdirSync(join(first.root, '.bangla-lint')), ['model.bin']);
  });

  it('keeps the old model when the request is cancelled', async () => {
    const client = await start({ files: { ...PROJECT_WITH_TERM, 'long.txt': LONG_TEXT } });
    await client.execute('retrain', { folders: [client.uri('docs')] });
    const before = readFileSync(join(client.root, MODEL));
    const cancellation = new CancellationTokenSource();
    client.connection.onProgress(WorkDoneProgress.type, 'token', () => cancellation.cancel());
    await assert.rejects(client.execute('retrain', {}, 'token', cancellation.token), {
      code: LSPErrorCodes.RequestCancelled,
    });
    assert.deepEqual(readFileSync(join(client.root, MODEL)), before);
  });

  it('starts its own progress for a client that gave no token, and stops when that is cancelled', async () => {
    const client = await start({
      files: { 'long.txt': LONG_TEXT },
      initialize: () => ({ capabilities: { window: { workDoneProgress: true } } }),
    });
    client.connection.onRequest('window/workDoneProgress/create', ({ token }: WorkDoneProgressCreateParams) => {
      client.connection.onProgress(WorkDoneProgress.type, token, ({ kind }) => {
        if (kind === 'begin') void client.connection.sendNotification('window/workDoneProgress/cancel', { token });
      });
    });
    await assert.rejects(client.execute('retrain'), { code: LSPErrorCodes.RequestCancelled });
    assert.equal(existsSync(join(client.root, MODEL)), false);
  });

  it('refuses a second run on the same project while one is going', async () => {
    const client = await start({ files: PROJECT_WITH_TERM });
    const runs = await Promise.allSettled([client.execute('retrain'), client.execute('retrain')]);
    assert.deepEqual(
      runs.map(({ status }) => status),
      ['fulfilled', 'rejected'],
    );
  });

  it('asks for a folder when there is none', async () => {
    const client = await start({ initialize: () => ({ rootUri: null }) });
    await assert.rejects(client.execute('retrain'), /Open a folder/);
  });

  it('names a damaged model once, and the bundled model serves', async () => {
    const client = await start({ files: { [MODEL]: 'damaged' } });
    for (const name of ['a.md', 'b.md']) {
      await client.open(name, WRONG);
      assert.deepEqual(await client.underlined(name), [MISSPELT]);
    }
    writeFiles(client.root, { '.bangla-lint/words.txt': MISSPELT });
    await until(
      () => client.diagnostics('a.md'),
      ({ length }) => length === 0,
    );
    assert.deepEqual(
      client.messages.map(({ message }) => message.includes('model.bin')),
      [true],
    );
  });
});
