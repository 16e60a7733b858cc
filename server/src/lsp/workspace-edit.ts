import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { WorkspaceEdit } from 'vscode-languageserver/node';
import type { Fix } from '../text/span';
import { type Client, rangeOf } from './client';
import { rememberOffer } from './offered-edits';

export interface FileFixes {
  readonly document: TextDocument;
  readonly isOpen: boolean;
  readonly fixes: readonly Fix[];
}

/** One edit to many files. It carries no change annotation, for which Neovim would ask once in each file. */
export function workspaceEditOf({ capabilities }: Client, files: readonly FileFixes[]): WorkspaceEdit {
  for (const { document, isOpen, fixes } of files) if (isOpen) rememberOffer(document, fixes);
  const changes = files.map(({ document, isOpen, fixes }) => ({
    textDocument: { uri: document.uri, version: isOpen ? document.version : null },
    edits: fixes.map(fix => ({ range: rangeOf(document, fix), newText: fix.text })),
  }));
  return capabilities.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: changes }
    : { changes: Object.fromEntries(changes.map(({ textDocument, edits }) => [textDocument.uri, edits])) };
}
