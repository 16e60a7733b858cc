import { join } from 'node:path';
import { PROJECT_FOLDER } from '../workspace/files';
import type { OutputKind } from '../workspace/output-file';
import { MAGIC } from './model-format';

export const MODEL_FILE: OutputKind = {
  name: 'model',
  usualFile: 'model.bin',
  recognises: head => head.startsWith(MAGIC),
};

export function workspaceModelPath(root: string): string {
  return join(root, PROJECT_FOLDER, MODEL_FILE.usualFile);
}
