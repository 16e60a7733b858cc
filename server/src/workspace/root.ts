import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { PROJECT_FOLDER } from './files';

export const CONFIG_FILE = '.bangla-lint.json';

/** The nearest folder above a file that has a configuration or a .bangla-lint folder. The search stops at a repository's top. */
export function findRoot(file: string): string | undefined {
  for (let folder = dirname(resolve(file)); ; folder = dirname(folder)) {
    if (existsSync(join(folder, CONFIG_FILE)) || existsSync(join(folder, PROJECT_FOLDER))) return folder;
    if (folder === dirname(folder) || existsSync(join(folder, '.git'))) return undefined;
  }
}
