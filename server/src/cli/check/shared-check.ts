import type { Report } from '../../linter/finding';
import type { LintOptions } from '../../linter/options';
import type { TaskThread } from '../../threads/threads';
import type { Log } from './log';
import type { Checked, CheckTasks, Job } from './tasks';

export type CheckThreads = readonly TaskThread<CheckTasks>[];

const lastOptions = new WeakMap<TaskThread<CheckTasks>, LintOptions>();

function jobFor(thread: TaskThread<CheckTasks>, job: Required<Job>): Job {
  const isKnown = lastOptions.get(thread) === job.options;
  lastOptions.set(thread, job.options);
  return isKnown ? { ...job, options: undefined } : job;
}

async function checkShares(job: Required<Job>, threads: CheckThreads): Promise<Checked[]> {
  const [first] = threads;
  if (threads.length === 1) return [await first.watch(first.tasks.checkWhole(jobFor(first, job)))];
  const counts = await Promise.all(
    threads.map((thread, index) =>
      thread.watch(thread.tasks.begin(jobFor(thread, job), { index, of: threads.length })),
    ),
  );
  return Promise.all(threads.map((thread, index) => thread.watch(thread.tasks.finish(counts.toSpliced(index, 1)))));
}

/** Checks one text in one thread or several, with the same result. */
export async function checkInThreads(job: Required<Job>, threads: CheckThreads, log: Log): Promise<Report> {
  const shares = await checkShares(job, threads);
  for (const { remarks } of shares) log.add(remarks);
  return {
    ...shares[0].report,
    findings: shares.flatMap(({ report }) => report.findings).sort((a, b) => a.start - b.start),
  };
}
