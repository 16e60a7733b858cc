import { reasonWithoutPath } from '../../workspace/files';
import type { Remark } from './checkers';

/** What a run has to say besides its findings. It is printed last, where it cannot scroll away. */
export class Log {
  /** By message, since each thread meets the same faulty model or rule. */
  private readonly said = new Map<string, boolean>();

  /** Grows with every message, even one that was said before. */
  mentions = 0;
  /** A model or a rule has failed, so findings may be missing anywhere. */
  hasRemarks = false;

  get entries(): Remark[] {
    return [...this.said].map(([message, isTrouble]) => ({ message, isTrouble }));
  }

  get hasTrouble(): boolean {
    return this.entries.some(entry => entry.isTrouble);
  }

  add(remarks: readonly Remark[]): void {
    for (const { message, isTrouble } of remarks) this.say(message, isTrouble);
    this.hasRemarks ||= remarks.length > 0;
  }

  note(message: string): void {
    this.say(message, false);
  }

  trouble(message: string): void {
    this.say(message, true);
  }

  failure(name: string, error: unknown): void {
    this.trouble(`${name}: ${reasonWithoutPath(error)}`);
  }

  private say(message: string, isTrouble: boolean): void {
    this.said.set(message, isTrouble);
    this.mentions++;
  }
}
