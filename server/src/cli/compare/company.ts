import { createHash } from 'node:crypto';
import type { Project } from '../../workspace/project';
import { type CatalogueText, filesOfProject } from '../../workspace/sources/catalogues';
import { workspaceOf } from '../../workspace/sources/locate';
import type { Input } from '../check/inputs';

/** The files that a translation is compared with: all under `top`, or for one in no project or repository, the others of the run. */
export function companyOf(
  path: string,
  project: Project,
  inputs: readonly Input[],
): { top?: string; files: () => Promise<string[]> } {
  const top = workspaceOf(path, { project }).at(0);
  return {
    top,
    files: async () => (top ? filesOfProject(top) : inputs.filter(({ piped }) => !piped).map(input => input.path)),
  };
}

/** Tells one state of a project's catalogues from any other. */
export class CatalogueDigest {
  private readonly hash = createHash('sha256');

  /** Messages name the catalogues from `top`. */
  constructor(top: string | undefined) {
    this.hash.update(JSON.stringify([top]));
  }

  add({ paths, located, text, source = '' }: CatalogueText): void {
    this.hash.update(JSON.stringify([paths, located.region, text.length, source.length]));
    this.hash.update(text, 'utf16le').update(source, 'utf16le');
  }

  get value(): string {
    return this.hash.copy().digest('base64');
  }
}
