import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathWithin } from '../workspace/files';
import { CONFIG_FILE, findRoot } from '../workspace/root';
import { Projects } from '../workspace/projects';

export interface Survey {
  /** What the user and the files' projects list as right. */
  readonly words: string[];
  /** The roots of the projects within the one that is retrained. */
  readonly nested: string[];
  readonly outsideFile?: string;
}

const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

/** The project inside the one at `root` that holds all the paths, or else that one. Only its own model changes their findings. */
export function projectToRetrain(paths: readonly string[], root: string): string {
  const [first, ...others] = paths.map(path => findRoot(join(resolve(root, path), CONFIG_FILE)));
  return first && pathWithin(root, first) && others.every(other => other === first) ? first : root;
}

/** Whose files a retraining of the project at `root` reads. */
export function surveySources(files: readonly string[], root: string): Survey {
  const projects = new Projects();
  const [home, realRoot] = [projects.at(root), real(root)];
  const inside = files.filter(file => pathWithin(root, file));
  const options = new Set([home.optionsFor(), ...inside.map(file => projects.of(file).optionsFor(file))]);
  const roots = new Set(inside.flatMap(file => projects.of(file).root ?? []));
  return {
    words: [...new Set([...options].flatMap(({ words }) => words))],
    nested: [...roots].filter(other => pathWithin(root, other)),
    outsideFile: files.find(file => pathWithin(realRoot, real(file)) === undefined),
  };
}
