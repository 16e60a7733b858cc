import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Checkers } from '../../server/src/cli/check/checkers';
import { Log } from '../../server/src/cli/check/log';
import { scopeOf } from '../../server/src/cli/check/scope';
import { Dialogue } from '../../server/src/cli/review/dialogue';
import { Session } from '../../server/src/cli/review/session';
import { Projects } from '../../server/src/workspace/projects';
import { RIGHT, WRONG } from '../support/bangla';
import { store } from '../support/models';
import { useFolders } from '../unit/workspace/support';

describe('the questions of a review', () => {
  const folderWith = useFolders();

  /** `texts` gives what each file reads as. */
  async function review(folder: string, texts: Record<string, () => string>, keys: string[]) {
    const inputs = Object.entries(texts).map(([name, text]) => ({
      name,
      path: join(folder, name),
      named: false,
      piped: false,
      bytes: async () => Buffer.from(text()),
      read: async () => text(),
    }));
    const [flags, log] = [{ format: 'text', maxWarnings: 0 } as const, new Log()];
    const scope = await scopeOf(inputs, flags, new Projects(), log);
    const session = new Session({ flags, log, checkers: new Checkers(store, true) }, scope, () => new Projects());
    await session.check(inputs);
    const [offered, written]: string[][] = [[], []];
    await new Dialogue(session, {
      write: text => written.push(text),
      ask: async choices => (offered.push(choices.map(({ key }) => key).join('')), keys.shift()),
    }).run();
    return { offered, output: written.join('') };
  }

  it('shows the findings of a file that is not text, and never writes it', async () => {
    const packed = Buffer.of(0x50, 0x4b, 0xff);
    const folder = folderWith({ 'a.txt': WRONG, 'b.pack': packed });
    const plain = (): string => readFileSync(join(folder, 'a.txt'), 'utf8');
    const { offered, output } = await review(folder, { 'a.txt': plain, 'b.pack': () => WRONG }, ['f']);
    assert.match(output, /2 places in 2 files[^]*never fixed here: b\.pack/);
    assert.deepEqual([offered, plain(), readFileSync(join(folder, 'b.pack'))], [['fsanq', 'anuq'], RIGHT, packed]);
  });

  it('applies a second fix to the whole group', async () => {
    const folder = folderWith({ 'a.txt': 'সব ছাত্ররা মাঠে এসেছে। সব ছাত্ররা বাড়ি গেছে।' });
    const plain = (): string => readFileSync(join(folder, 'a.txt'), 'utf8');
    await review(folder, { 'a.txt': plain }, ['2']);
    assert.equal(plain(), 'ছাত্ররা মাঠে এসেছে। ছাত্ররা বাড়ি গেছে।');
  });
});
