import { resolve } from 'node:path';
import { formatOf, isTable } from '../formats/detect';
import { FileError, pathWithin } from '../workspace/files';
import { findFiles, isIgnoredByGit, NOTHING_FOUND } from '../workspace/find-files';
import { COPY_KINDS, copyPathOf } from '../workspace/output-file';
import type { Project } from '../workspace/project';
import { Projects } from '../workspace/projects';
import { isWordFile, OLD_WORD_FILE } from '../workspace/word-files';

const OTHER_REPOSITORY = 'another Git repository, which is read only if it is named';

export interface Sources {
  readonly files: string[];
  /** What was left out or let in that the user may not expect. */
  readonly notes: string[];
}

/** A faulty configuration may have been meant to keep text out. */
function requireSound({ problems: [problem] }: Project): void {
  if (problem) throw new FileError(`${problem.path}:${problem.line}:${problem.column}`, problem.message);
}

/** For commands that only read text and print what they find. */
export async function filesToRead(paths: readonly string[], root: string): Promise<string[]> {
  const projects = new Projects(),
    named = new Set(paths.map(path => resolve(root, path)));
  const { files } = await findFiles(paths, root, { projects });
  for (const file of files) if (!named.has(file)) requireSound(projects.of(file));
  return files;
}

/** From the project at `root` inwards to the file's own. */
function projectsOver(path: string, root: string, projects: Projects): Project[] {
  const own = projects.of(path);
  const outer =
    own.root !== undefined && pathWithin(root, own.root) ? projectsOver(own.root, root, projects) : [projects.at(root)];
  return [...outer, own];
}

/**
 * For a model or a report of the project at `root`. They give text back and get shared, so they take none that any
 * project on the way ignores, and none from a repository inside this one, which may have other readers, and no table that is not named.
 */
export async function filesToLearnFrom(paths: readonly string[], root: string): Promise<Sources> {
  const projects = new Projects();
  requireSound(projects.at(root));
  const found = await findFiles(paths, root, { projects, entersRepositories: false });
  const isIgnored = (file: string): boolean =>
    projectsOver(file, root, projects).some(project => {
      requireSound(project);
      return project.isIgnored(file);
    });
  const named = new Set(paths.map(path => resolve(root, path)));
  const readable = found.files.filter(file => !isIgnored(file));
  // Read again in its copies, each slip of a document would be frequent enough to pass for a term.
  const copies = new Set(readable.filter(isWordFile).flatMap(file => COPY_KINDS.map(kind => copyPathOf(file, kind))));
  const files = readable.filter(file => named.has(file) || !(copies.has(file) || isTable(formatOf({ path: file }))));
  if (files.length === 0 && found.repositories.length > 0) throw new FileError(found.repositories[0], OTHER_REPOSITORY);
  if (files.length === 0 && found.oldWordFiles.length > 0) throw new FileError(found.oldWordFiles[0], OLD_WORD_FILE);
  if (files.length === 0 && found.excluded.length + found.files.length > 0)
    throw new FileError(resolve(root, paths[0]), NOTHING_FOUND);

  return {
    files,
    notes: [
      ...found.repositories.map(repository => `left out ${repository}: ${OTHER_REPOSITORY}`),
      ...found.oldWordFiles.map(file => `left out ${file}: ${OLD_WORD_FILE}`),
      ...files
        .filter(file => named.has(file) && pathWithin(root, file) && isIgnoredByGit(file, root))
        .map(file => `${file}: Git ignores it, but it was named, so the result may give its text back`),
    ],
  };
}
