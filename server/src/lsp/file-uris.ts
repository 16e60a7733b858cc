// Between URIs and the paths of this machine. A browser has its own version of this file.
import { resolve } from 'node:path';
import { URI } from 'vscode-uri';

/** Without the slash that some editors put after a folder. */
export function pathOf(uri: string): string | undefined {
  return uri.startsWith('file:') ? resolve(URI.parse(uri).fsPath) : undefined;
}

export function notebookOf(cell: string): string | undefined {
  return URI.file(URI.parse(cell).path).fsPath;
}

export function uriOf(path: string): string {
  return URI.file(path).toString();
}

/** For a path that is written into a file for the user to read. */
export function labelOf(path: string): string {
  return path;
}
