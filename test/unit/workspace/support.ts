import { rmSync } from 'node:fs';
import { temporaryFolder, type Files } from '../../support/project';

/** Call within `describe`. Gives a maker of folders that are removed after each test. */
export function useFolders(): (files?: Files) => string {
  const folders: string[] = [];
  afterEach(() => folders.splice(0).forEach(folder => rmSync(folder, { recursive: true })));
  return files => folders[folders.push(temporaryFolder(files)) - 1];
}
