import { FileError, reasonOf } from '../../workspace/files';

/** What a run has to say besides its findings. It is printed last, where it cannot scroll away. */
export class Log {
  readonly entries: { readonly message: string; readonly isTrouble: boolean }[] = [];

  get hasTrouble(): boolean {
    return this.entries.some(entry => entry.isTrouble);
  }

  note(message: string): void {
    this.entries.push({ message, isTrouble: false });
  }

  trouble(message: string): void {
    this.entries.push({ message, isTrouble: true });
  }

  failure(name: string, error: unknown): void {
    this.trouble(`${name}: ${error instanceof FileError ? error.reason : reasonOf(error)}`);
  }
}
