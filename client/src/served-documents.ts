import { workspace } from 'vscode';

/** A virtual workspace may have any scheme. */
export function fileSchemes(): string[] {
  const ofFolders = (workspace.workspaceFolders ?? []).map(({ uri }) => uri.scheme);
  return [...new Set(['file', 'vscode-vfs', 'vscode-remote', ...ofFolders])];
}

/** Everything that a person writes in; not diffs of old revisions, output panels or other read-only views. */
export function servedDocuments(): { scheme: string; pattern?: string }[] {
  return [
    ...[...fileSchemes(), 'untitled', 'vscode-notebook-cell', 'vscode-scm'].map(scheme => ({ scheme })),
    // In a browser the list of retrained words is there, and its lines have quick fixes.
    { scheme: 'vscode-userdata', pattern: '**/globalStorage/*.bangla-lint/**' },
  ];
}
