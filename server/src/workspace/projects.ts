import { dirname } from 'node:path';
import { Project } from './project';
import { findRoot } from './root';
import type { ExampleCheck } from './team-rules';

function remember<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** The projects that a run's files belong to. Each is opened once. */
export class Projects {
  private readonly byFolder = new Map<string, Project>();
  private readonly byRoot = new Map<string | undefined, Project>();

  constructor(
    private readonly onOpen?: (project: Project) => void,
    private readonly checkExamples?: ExampleCheck,
  ) {}

  /** The nearest one above this file or folder. */
  of(path: string): Project {
    return remember(this.byFolder, dirname(path), () => this.at(findRoot(path)));
  }

  at(root: string | undefined): Project {
    return remember(this.byRoot, root, () => {
      const project = Project.open(root, this.checkExamples);
      this.onOpen?.(project);
      return project;
    });
  }
}
