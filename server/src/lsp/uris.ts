import { URI } from 'vscode-uri';
import { CONFIG_FILE } from '../workspace/project';

export function pathOf(uri: string): string | undefined {
  return uri.startsWith('file:') ? URI.parse(uri).fsPath : undefined;
}

/** The file that holds a document: the document itself, or the notebook of a cell. */
export function containerOf(uri: string): string | undefined {
  return uri.startsWith('vscode-notebook-cell:') ? URI.file(URI.parse(uri).path).fsPath : pathOf(uri);
}

export function isConfigFile(uri: string): boolean {
  return uri.endsWith(`/${CONFIG_FILE}`);
}

export function uriOf(path: string): string {
  return URI.file(path).toString();
}
