import { PROJECT_FOLDER } from '../workspace/files';
import { CONFIG_FILE } from '../workspace/root';
import { notebookOf, pathOf } from './file-uris';

export { labelOf, pathOf, uriOf } from './file-uris';

/** The file that holds a document: the document itself, or the notebook of a cell. */
export function containerOf(uri: string): string | undefined {
  return uri.startsWith('vscode-notebook-cell:') ? notebookOf(uri) : pathOf(uri);
}

export function isConfigFile(uri: string): boolean {
  return uri.endsWith(`/${CONFIG_FILE}`);
}

export function isRuleFile(uri: string): boolean {
  return uri.includes(`/${PROJECT_FOLDER}/rules/`);
}
