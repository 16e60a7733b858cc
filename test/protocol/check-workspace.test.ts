import assert from 'node:assert/strict';
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FileChangeType, WorkDoneProgress } from 'vscode-languageserver/node';
import type { WorkspaceSummary } from '../../server/src/lsp/commands/check-workspace';
import { MISSPELT, RIGHT, WRONG } from '../support/bangla';
import type { LanguageClient } from '../support/language-client';
import { until } from '../support/until';
import { useServers } from './support';

function untilShown(client: LanguageClient, name: string, count: number): Promise<unknown> {
  return until(
    () => client.latest(name),
    params => params?.diagnostics.length === count,
  );
}

describe('language server: Check Workspace', () => {
  const start = useServers();

  it('publishes the findings of closed files, with progress, and names what it cannot read', async () => {
    const client = await start({
      files: {
        'a.md': `\ufeff${WRONG}`,
        'clean.md': RIGHT,
        'english.md': 'English.',
        'broken.txt': Uint8Array.of(0xe0, 0x28, 0xff),
        '.gitignore': 'build/',
        'build/a.md': WRONG,
        '.bangla-lint.json': '{ "ignore": ["old/"] }',
        'old/a.md': WRONG,
        '.history/a.md': WRONG,
        'notes.pod': WRONG,
      },
    });
    const steps: string[] = [];
    client.connection.onProgress(WorkDoneProgress.type, 'token', ({ kind }) => void steps.push(kind));
    const { unreadable, ...counts } = await client.execute<WorkspaceSummary>('checkWorkspace', {}, 'token');

    assert.deepEqual(counts, { files: 2, words: 10, findings: 1, unknownFormats: 1 });
    assert.match(unreadable.join(), /broken\.txt/);
    assert.deepEqual(
      client.published.map(({ uri, diagnostics }) => [uri, diagnostics[0].range.start.character]),
      [[client.uri('a.md'), WRONG.indexOf(MISSPELT)]],
    );
    assert.deepEqual([...new Set(steps)], ['begin', 'report', 'end']);
  });

  it('prefers an open file’s text to the disk’s, until it is closed', async () => {
    const client = await start({ files: { 'a.md': WRONG } });
    await client.open('a.md', RIGHT);
    assert.equal((await client.execute<WorkspaceSummary>('checkWorkspace')).findings, 0);
    await client.close('a.md');
    await untilShown(client, 'a.md', 1);
  });

  it('moves the findings of a renamed folder', async () => {
    const client = await start({ files: { 'old/part/a.md': WRONG, 'older/a.md': WRONG } });
    await client.execute('checkWorkspace');
    renameSync(join(client.root, 'old'), join(client.root, 'new'));
    await client.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [
        { uri: client.uri('old'), type: FileChangeType.Deleted },
        { uri: client.uri('new'), type: FileChangeType.Created },
      ],
    });
    await untilShown(client, 'new/part/a.md', 1);
    assert.deepEqual(
      ['old/part/a.md', 'older/a.md'].map(name => client.latest(name)?.diagnostics.length),
      [0, 1],
    );
  });

  it('finds a renamed folder whose files it missed before the editor told of it', async () => {
    const client = await start({ files: { 'old/a.md': WRONG } });
    await client.execute('checkWorkspace');
    renameSync(join(client.root, 'old'), join(client.root, 'new'));
    await client.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: client.uri('old/a.md'), type: FileChangeType.Changed }],
    });
    await untilShown(client, 'new/a.md', 1);
    assert.equal(client.latest('old/a.md')?.diagnostics.length, 0);
  });

  it('asks for the settings of each file', async () => {
    const client = await start({
      files: { 'a.md': WRONG, 'b.txt': WRONG },
      settings: uri => ({ enable: !uri?.endsWith('.md') }),
    });
    await client.execute('checkWorkspace');
    assert.deepEqual(
      client.published.map(({ uri }) => uri),
      [client.uri('b.txt')],
    );
  });

  it('withdraws the findings of a deleted file, and those that an added word settles', async () => {
    const client = await start({ files: { 'a.md': WRONG, 'b.md': WRONG } });
    assert.equal((await client.execute<WorkspaceSummary>('checkWorkspace')).findings, 2);
    rmSync(join(client.root, 'a.md'));
    await client.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: client.uri('a.md'), type: FileChangeType.Deleted }],
    });
    await untilShown(client, 'a.md', 0);
    await client.execute('addWord', { word: MISSPELT });
    await untilShown(client, 'b.md', 0);
  });
});
