import type { Outcome } from './block-checker';

/** The counts of the tags in a document. An edit changes few blocks, so only those are counted again. */
export class Tally {
  private readonly counts = new Map<string, number>();
  private counted: readonly Outcome[] = [];

  readonly count = (tag: string): number => this.counts.get(tag) ?? 0;

  update(outcomes: readonly Outcome[]): void {
    const { counted } = this;
    const shorter = Math.min(counted.length, outcomes.length);
    let head = 0;
    while (head < shorter && counted[head] === outcomes[head]) head++;
    let tail = 0;
    while (head + tail < shorter && counted[counted.length - 1 - tail] === outcomes[outcomes.length - 1 - tail]) tail++;
    this.add(outcomes.slice(head, outcomes.length - tail), 1);
    this.add(counted.slice(head, counted.length - tail), -1);
    this.counted = outcomes;
  }

  private add(outcomes: readonly Outcome[], step: number): void {
    for (const { tags } of outcomes) {
      for (const tag of tags) {
        const count = this.count(tag) + step;
        if (count === 0) this.counts.delete(tag);
        else this.counts.set(tag, count);
      }
    }
  }
}
