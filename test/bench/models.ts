// Times the model commands on a corpus, beside KenLM if `lmplz`, `build_binary` and `query` are on the PATH.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CLI, temporaryFolder } from '../support/project';

export type Row = [job: string, figure: string];

interface Cost {
  readonly seconds: number;
  /** These two need GNU time. */
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

interface Streams {
  readonly from?: string;
  readonly to?: string;
}

const REPEATS = 3;

const isInstalled = (program: string): boolean => spawnSync(program, ['--help'], { stdio: 'ignore' }).error === undefined;
const hasGnuTime = spawnSync('time', ['-f', '%M', 'true']).status === 0;

function measure(folder: string, command: readonly string[], { from, to = 'output.txt' }: Streams): Cost {
  const [input, output] = [from ? openSync(join(folder, from), 'r') : ('ignore' as const), openSync(join(folder, to), 'w')];
  const [program, ...args] = hasGnuTime ? ['time', '-o', 'cost.txt', '-f', '%U %S %M', ...command] : command;
  const started = performance.now();
  const { status, stderr } = spawnSync(program, args, { cwd: folder, stdio: [input, output, 'pipe'], encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  for (const file of [input, output]) if (file !== 'ignore') closeSync(file);
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  const [user, system, kilobytes] = hasGnuTime ? readFileSync(join(folder, 'cost.txt'), 'utf8').split(' ').map(Number) : [];
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024 };
}

/** `corpus` has a paragraph a line. */
export function benchModels(corpus: string): Row[] {
  const folder = temporaryFolder();
  const rows: Row[] = [];
  const run = (job: string, command: readonly string[], streams: Streams = {}, repeats = REPEATS): void => {
    const [{ seconds, cpuSeconds, megabytes }] = Array.from({ length: repeats }, () => measure(folder, command, streams)).sort((a, b) => a.seconds - b.seconds);
    rows.push([job, `${seconds.toFixed(1)} s${hasGnuTime ? `, ${cpuSeconds.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB` : ''}`]);
  };
  const ours = (options: string, ...paths: string[]): string[] => [process.execPath, CLI, ...options.split(' '), ...paths];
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
