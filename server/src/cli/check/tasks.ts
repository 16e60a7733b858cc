// What a worker thread does for `check`.
import { type Format, loadFormat } from '../../formats';
import type { Report } from '../../linter/finding';
import type { CheckedShare, Share } from '../../linter/prose-checker';
import type { LintOptions } from '../../linter/options';
import type { TagCounts } from '../../linter/document-state';
import { openInstalledModels } from '../../model-store/folder';
import { Checkers, type Remark } from './checkers';

export interface Job {
  /** The project whose models apply. */
  readonly root: string | undefined;
  readonly text: string;
  readonly format: Format;
  /** Left out if they are those of the thread's last job: a word list may be far longer than a text. */
  readonly options?: LintOptions;
}

export interface Checked {
  readonly report: Report;
  readonly remarks: Remark[];
}

export interface CheckTasks {
  begin: typeof begin;
  finish: typeof finish;
  checkWhole: typeof checkWhole;
}

const checkers = new Checkers(openInstalledModels(), false);
let lastOptions: LintOptions;
let begun: CheckedShare | undefined;

async function checkShare({ root, text, format, options = lastOptions }: Job, share: Share): Promise<CheckedShare> {
  lastOptions = options;
  await loadFormat(format);
  return checkers.of(root).checkShare(text, format, options, share);
}

const withRemarks = (report: Report): Checked => ({ report, remarks: checkers.remarks.splice(0) });

/** Runs the rules on this thread's share of a text. */
export async function begin(job: Job, share: Share): Promise<TagCounts> {
  begun = await checkShare(job, share);
  return begun.counts;
}

/** Takes what `begin` gave for the other shares. */
export function finish(others: readonly TagCounts[]): Checked {
  const report = (begun as CheckedShare).report(others);
  begun = undefined;
  return withRemarks(report);
}

/** Several of these may be under way at once. */
export async function checkWhole(job: Job): Promise<Checked> {
  return withRemarks((await checkShare(job, { index: 0, of: 1 })).report([]));
}
