import { FilePermission, FileSystemError, Uri, workspace } from 'vscode';
import type { EditorFiles } from '../../server/src/browser/contract';

async function unlessMissing<Result>(reading: Thenable<Result>): Promise<Result | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof FileSystemError && ['FileNotFound', 'FileNotADirectory'].includes(error.code))
      return undefined;
    throw error;
  }
}

export const EDITOR_FILES: EditorFiles = {
  async stat(text) {
    const uri = Uri.parse(text),
      stat = await unlessMissing(workspace.fs.stat(uri));
    if (!stat) return undefined;
    const { type, size, mtime, permissions = 0 } = stat;
    const isReadOnly =
      (permissions & FilePermission.Readonly) !== 0 || workspace.fs.isWritableFileSystem(uri.scheme) === false;
    return { type, size, mtime, isReadOnly };
  },
  list: uri => unlessMissing(workspace.fs.readDirectory(Uri.parse(uri))),
  read: uri => unlessMissing(workspace.fs.readFile(Uri.parse(uri))),
  write: async (uri, bytes) => workspace.fs.writeFile(Uri.parse(uri), bytes),
  makeFolder: async uri => workspace.fs.createDirectory(Uri.parse(uri)),
  remove: async uri => workspace.fs.delete(Uri.parse(uri)),
};
