import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Checkers } from '../../server/src/cli/check/checkers';
import { fileInput } from '../../server/src/cli/check/inputs';
import { Log } from '../../server/src/cli/check/log';
import { scopeOf } from '../../server/src/cli/check/scope';
import { Dialogue } from '../../server/src/cli/review/dialogue';
import { Session } from '../../server/src/cli/review/session';
import { Projects } from '../../server/src/workspace/projects';
import { store } from '../support/models';
import { useFolders } from '../unit/workspace/support';

describe('the questions of a review', () => {
  const folderWith = useFolders();

  async function review(folder: string, names: string[], keys: string[]) {
    const inputs = names.map(name => fileInput(join(folder, name), false));
    const [flags, log] = [{ format: 'text', maxWarnings: 0 } as const, new Log()];
    const scope = await scopeOf(inputs, flags, new Projects(), log);
    const session = new Session({ flags, log, checkers: new Checkers(store, true) }, scope, () => new Projects());
    await session.check(inputs);
    await new Dialogue(session, { write: () => {}, ask: async () => keys.shift() }).run();
  }

  it('applies a second fix to the whole group', async () => {
    const folder = folderWith({ 'a.txt': 'সব ছাত্ররা মাঠে এসেছে। সব ছাত্ররা বাড়ি গেছে।' });
    const plain = (): string => readFileSync(join(folder, 'a.txt'), 'utf8');
    await review(folder, ['a.txt'], ['2']);
    assert.equal(plain(), 'ছাত্ররা মাঠে এসেছে। ছাত্ররা বাড়ি গেছে।');
  });
});
