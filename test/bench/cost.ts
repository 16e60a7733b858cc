import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, environmentWithHome } from '../support/project';

export type Row = [job: string, figure: string];

export interface Cost {
  readonly seconds: number;
  /** These two need GNU time. */
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

export interface Streams {
  readonly from?: string;
  readonly to?: string;
}

/** Checkers exit with 1 when they have findings. */
const CHECKING_COMMANDS = ['check', 'compare', 'lint'];

const hasGnuTime = spawnSync('time', ['-f', '%M', 'true']).status === 0;

export const isInstalled = (program: string): boolean =>
  spawnSync(program, ['--help'], { stdio: 'ignore' }).error === undefined;

export const ours = (options: string, ...paths: string[]): string[] => [
  process.execPath,
  CLI,
  ...options.split(' '),
  ...paths,
];

/** Runs a command in `folder`, to which the names of the streams are relative. */
export function measure(folder: string, command: readonly string[], { from, to = 'output.txt' }: Streams = {}): Cost {
  const [input, output] = [
    from ? openSync(join(folder, from), 'r') : ('ignore' as const),
    openSync(join(folder, to), 'w'),
  ];
  const [program, ...args] = hasGnuTime ? ['time', '-q', '-o', 'cost.txt', '-f', '%U %S %M', ...command] : command;
  const started = performance.now();
  const { status, stderr } = spawnSync(program, args, {
    cwd: folder,
    env: environmentWithHome(folder),
    stdio: [input, output, 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - started) / 1000;
  for (const file of [input, output]) if (file !== 'ignore') closeSync(file);
  const hasFindings = status === 1 && command.some(word => CHECKING_COMMANDS.includes(word));
  if (status !== 0 && !hasFindings) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  const [user, system, kilobytes] = hasGnuTime
    ? readFileSync(join(folder, 'cost.txt'), 'utf8').split(' ').map(Number)
    : [];
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024 };
}

/** The quickest of several runs, since other work on the machine only ever adds time. */
export function bestOf(folder: string, command: readonly string[], streams: Streams = {}, runs = 3): Cost {
  return Array.from({ length: runs }, () => measure(folder, command, streams)).sort((a, b) => a.seconds - b.seconds)[0];
}

export function describeCost({ seconds, cpuSeconds, megabytes }: Cost): string {
  return `${seconds.toFixed(1)} s${hasGnuTime ? `, ${cpuSeconds.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB` : ''}`;
}

export async function time(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}
