import type { Format } from '../formats';
import { Checker } from '../linter/checker';
import type { Report } from '../linter/finding';
import type { LintOptions } from '../linter/options';
import { reasonOf } from '../workspace/files';
import { loadModels } from '../workspace/model-files';

export interface CheckedInThread {
  readonly report: Report;
  /** Why the project's model was not used, the first time that is found. */
  readonly problem?: string;
  readonly failedRules: readonly (readonly [rule: string, reason: string])[];
}

const checkers = new Map<string | undefined, Checker>();
const failedRules: [string, string][] = [];

/** Checks a text with the models of the project at `root`, which this thread loads once. */
export function check(root: string | undefined, text: string, format: Format, options: LintOptions): CheckedInThread {
  let checker = checkers.get(root), problem: string | undefined;
  if (!checker) {
    const loaded = loadModels(root);
    checker = new Checker(loaded.models, (rule, error) => failedRules.push([rule, reasonOf(error)]));
    checkers.set(root, checker);
    problem = loaded.problem;
  }
  return { report: checker.check(text, format, options), problem, failedRules: failedRules.splice(0) };
}
