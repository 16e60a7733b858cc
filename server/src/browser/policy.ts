import { basename, dirname } from 'node:path';
import { MODEL_FILE } from '../model-store/model-path';
import { MAX_MODEL_BYTES } from '../model-store/model-format';
import { MAX_FILE_BYTES, PROJECT_FOLDER } from '../workspace/files';
import { CONFIG_FILE } from '../workspace/root';
import type { Policy } from './mirror';
import { userFolders } from './replacements/env-paths';

const isOwnFolder = (path: string): boolean =>
  path.endsWith(`/${PROJECT_FOLDER}`) || path.endsWith(`/${PROJECT_FOLDER}/rules`);

/** What the file search reads of Git's. */
const GIT_FOLDER = /\/\.git(?:\/info)?$/;
const GIT_FILE = /\/\.git(?:ignore|\/(?:.+\/)?(?:HEAD|commondir|config|config\.worktree|index|info\/exclude))?$/;

/** The files that the server reads without waiting: those that make up a project, and the user's own. */
export const PROJECT_FILES: Policy = {
  holdsFolder: path => isOwnFolder(path) || GIT_FOLDER.test(path),
  holdsFile(path) {
    if (isOwnFolder(dirname(path))) return basename(path) === MODEL_FILE.usualFile ? MAX_MODEL_BYTES : MAX_FILE_BYTES;
    return basename(path) === CONFIG_FILE || GIT_FILE.test(path) || dirname(path) === userFolders().config
      ? MAX_FILE_BYTES
      : undefined;
  },
};
