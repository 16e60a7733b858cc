// Times the model commands on a corpus, beside KenLM if `lmplz`, `build_binary` and `query` are on the PATH.
import { rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { temporaryFolder } from '../support/project';
import { describeCost, isInstalled, measure, ours, type Row, type Streams } from './cost';

const REPEATS = 3;

/** `corpus` has a paragraph a line. */
export function benchModels(corpus: string): Row[] {
  const folder = temporaryFolder();
  const rows: Row[] = [];
  const run = (job: string, command: readonly string[], streams: Streams = {}, repeats = REPEATS): void => {
    const [best] = Array.from({ length: repeats }, () => measure(folder, command, streams)).sort((a, b) => a.seconds - b.seconds);
    rows.push([job, describeCost(best)]);
  };
  const recordSize = (job: string, name: string): void => void rows.push([job, `${(statSync(join(folder, name)).size / 1e6).toFixed(1)} MB`]);
  const text = resolve(corpus);
  try {
    run('`tokenise`', ours('tokenise --lines', text), { to: 'tokens.txt' }, 1);
    run('`train --from-scratch --folds 0`', ours('train --from-scratch --lines --folds 0 --out plain.bin', text));
    run('The same with five folds', ours('train --from-scratch --lines --out judging.bin', text));
    run('`score --summary --tokenised`', ours('score --summary --tokenised --model plain.bin tokens.txt'));
    run('`score` on the raw text, with verdicts', ours('score --lines --model judging.bin', text));
    run('`export`', ours('export --model plain.bin'), { to: 'ours.arpa' }, 1);
    run('`import`', ours('import --out imported.bin ours.arpa'), {}, 1);
    recordSize('Our model file, both directions', 'plain.bin');
    recordSize('Our model file, forward only', 'imported.bin');
    if (!['lmplz', 'build_binary', 'query'].every(isInstalled)) return [...rows, ['KenLM', 'not installed']];

    const toTrie = 'build_binary -q 8 -b 8 -a 22 trie'.split(' ');
    run('KenLM `lmplz`, on tokenised text', 'lmplz -o 4 --prune 0 1 1 1 --discount_fallback -S 1G -T .'.split(' '), { from: 'tokens.txt', to: 'theirs.arpa' });
    run('KenLM `build_binary`', [...toTrie, 'theirs.arpa', 'theirs.trie']);
    measure(folder, [...toTrie, 'ours.arpa', 'ours.trie'], {});
    run('KenLM `query -v summary`, with a trie of our n-grams', 'query -v summary ours.trie'.split(' '), { from: 'tokens.txt' });
    recordSize('That trie, forward only', 'ours.trie');
    return rows;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
