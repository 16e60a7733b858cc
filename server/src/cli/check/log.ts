import { reasonWithoutPath } from '../../workspace/files';
import type { Remark } from './checkers';

/** What a run has to say besides its findings. It is printed last, where it cannot scroll away. */
export class Log {
  /** By message, since each thread meets the same faulty model or rule. */
  private readonly said = new Map<string, boolean>();

  get entries(): Remark[] {
    return [...this.said].map(([message, isTrouble]) => ({ message, isTrouble }));
  }

  get hasTrouble(): boolean {
    return this.entries.some(entry => entry.isTrouble);
  }

  add(remarks: readonly Remark[]): void {
    for (const { message, isTrouble } of remarks) this.said.set(message, isTrouble);
  }

  note(message: string): void {
    this.said.set(message, false);
  }

  trouble(message: string): void {
    this.said.set(message, true);
  }

  failure(name: string, error: unknown): void {
    this.trouble(`${name}: ${reasonWithoutPath(error)}`);
  }
}
