import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { splitSentences, tokenise } from '../../../server/src/text/sentences';
import { type Corpus, readCorpus } from '../../../server/src/training/corpus';
import { cutIntoParts } from '../../../server/src/training/corpus-parts';
import { paragraphsOf } from '../../../server/src/training/part-text';
import { inlinePool, withThreadPool } from '../../../server/src/training/pools';
import { ngramAllowance } from '../../../server/src/training/memory-budget';
import { countRanges } from '../../../server/src/training/tables';
import { toyCorpus } from '../../support/corpus';
import { temporaryFolder } from '../../support/project';

const MIXED = 'ড. রহমান ২০২০ সালে GitHub-এ “নতুন” কাজ শুরু করেন। তিনি কি যা\u09df? হ্যাঁ, যায\u09bc!';
const LONG = `${toyCorpus(9000)}${'আমি ভাত খাই। '.repeat(70_000)}\n${toyCorpus(100).trimEnd()}`;

describe('reading a corpus', () => {
  let folder: string;
  before(
    () =>
      (folder = temporaryFolder({
        'mixed.txt': `${MIXED}\r\nOnly English.\r\n\r\nআমি যাই।`,
        'long.txt': LONG,
        'latin1.txt': Uint8Array.of(0xe9, 0x0a),
      })),
  );
  after(() => rmSync(folder, { recursive: true }));
  const read = (name: string, pool = inlinePool()): Promise<Corpus> => readCorpus([join(folder, name)], true, pool);

  it('sees the tokens that the checker sees, and ends a document at a blank line', async () => {
    const { tokens, keys, documents } = await read('mixed.txt');
    const framed = (text: string): string[] =>
      splitSentences(text).flatMap(({ start, end }) => [
        '<s>',
        ...tokenise(text.slice(start, end)).map(({ key }) => key),
        '</s>',
      ]);
    assert.deepEqual(
      documents.map(({ start, end }) => Array.from(tokens.subarray(start, end), id => keys[id])),
      [framed(MIXED), framed('আমি যাই।')],
    );
  });

  it('gives each line to one part, also a line longer than a part', async () => {
    const parts = await cutIntoParts([join(folder, 'long.txt')], true);
    assert.ok(parts.length > 2);
    assert.ok((await Promise.all(parts.map(paragraphsOf))).flat().join('\n') === LONG);
  });

  it('gives the same ids in threads as without, whatever the pool read before', async () => {
    const threaded = await withThreadPool(pool => read('mixed.txt', pool).then(() => read('long.txt', pool)));
    assert.deepEqual(threaded, await read('long.txt'));
  });

  it('stops counting at the memory budget', async () => {
    const corpus = await read('long.txt');
    const count = (megabytes: number): Promise<unknown> =>
      countRanges(
        {
          tokens: corpus.tokens,
          symbols: corpus.keys.length,
          minCounts: [1, 1],
          maxNgrams: ngramAllowance(corpus, megabytes),
        },
        [0, corpus.tokens.length],
        inlinePool(),
      );
    await assert.rejects(count(200), /memory budget.*--min-count/);
    await assert.doesNotReject(count(400));
  });

  it('names a file that is not UTF-8', () => assert.rejects(read('latin1.txt'), /latin1\.txt: not UTF-8/));
});
