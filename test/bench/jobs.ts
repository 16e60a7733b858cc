// Times commands at a usual size and at ten times that.
import type { Files } from '../support/project';
import { type Cost, describeCost, measure, ours, type Row } from './cost';
import { grouped, inFolder } from './sample';

export const SCALE = 10;

export interface Job {
  readonly name: string;
  readonly size: number;
  readonly unit: string;
  readonly files: (size: number) => Files | Promise<Files>;
  /** Only the last is timed; those before it prepare its input, and leave their output in `prepared.txt`. */
  readonly commands: readonly string[];
}

export function labelOf({ name, size, unit }: Pick<Job, 'name' | 'size' | 'unit'>): string {
  return `${name}, ${grouped(size)} → ${grouped(SCALE * size)} ${unit}`;
}

export const describeGrowth = (usual: Cost, large: Cost): string =>
  `${usual.seconds.toFixed(1)} s → ${describeCost(large)}`;

export async function runJobs(jobs: readonly Job[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const job of jobs) {
    const costAt = async (size: number) =>
      inFolder(await job.files(size), folder => {
        for (const command of job.commands.slice(0, -1)) measure(folder, ours(command), { to: 'prepared.txt' });
        return measure(folder, ours(job.commands[job.commands.length - 1]));
      });
    rows.push([labelOf(job), describeGrowth(await costAt(job.size), await costAt(SCALE * job.size))]);
  }
  return rows;
}
