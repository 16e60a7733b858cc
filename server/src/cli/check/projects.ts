import { dirname } from 'node:path';
import type { Format } from '../../formats';
import { Checker } from '../../linter/checker';
import type { Report } from '../../linter/finding';
import type { LintOptions } from '../../linter/options';
import type { TaskThread } from '../../training/threads';
import { loadModels } from '../../workspace/model-files';
import { findRoot, Project } from '../../workspace/project';
import { displayName } from './inputs';
import type { Log } from './log';

function remember<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** The projects that a run's files belong to. Each is opened once, and its models only if it has Bangla to check. */
export class Projects {
  private readonly byFolder = new Map<string, Project>();
  private readonly byRoot = new Map<string | undefined, Project>();
  private readonly checkers = new Map<Project, Checker>();

  constructor(private readonly log: Log) {}

  of(path: string): Project {
    return remember(this.byFolder, dirname(path), () => {
      const root = findRoot(path);
      return remember(this.byRoot, root, () => this.open(root));
    });
  }

  checkerOf(project: Project): Checker {
    return remember(this.checkers, project, () => {
      const { models, problem } = loadModels(project.root);
      if (problem) this.log.note(problem);
      return new Checker(models, (rule, error) => this.reportRule(rule, error));
    });
  }

  async check(project: Project, text: string, format: Format, options: LintOptions, thread?: TaskThread): Promise<Report> {
    if (!thread) return this.checkerOf(project).check(text, format, options);
    const { report, problem, failedRules } = await thread.watch(thread.tasks.check(project.root, text, format, options));
    if (problem) this.log.note(problem);
    for (const [rule, reason] of failedRules) this.reportRule(rule, reason);
    return report;
  }

  private reportRule(rule: string, error: unknown): void {
    this.log.failure(`the rule ${rule} failed, so its findings may be missing`, error);
  }

  private open(root: string | undefined): Project {
    const project = Project.open(root);
    for (const { path, line, column, message } of project.problems) this.log.trouble(`${displayName(path)}:${line}:${column}: ${message}`);
    return project;
  }
}
