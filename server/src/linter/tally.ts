import type { Outcome } from './block-checker';
import { commonEnds } from './common-ends';

/** The counts of the tags in a document. An edit changes few blocks, so only those are counted again. */
export class Tally {
  private readonly counts = new Map<string, number>();
  private counted: readonly Outcome[] = [];

  readonly count = (tag: string): number => this.counts.get(tag) ?? 0;

  update(outcomes: readonly Outcome[]): void {
    const { counted } = this;
    const { head, tail } = commonEnds(counted, outcomes);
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
