import type { WordReading } from '../../src/patterns/readings';

/** The corpus, and what the checker knows of its words. */
export interface Corpus {
  readonly sentences: Iterable<readonly string[]>;
  readonly readings: (word: string) => readonly WordReading[];
}

/** A line of output: the verdict that the counts suggest, the word, and the counts. */
export interface Candidate {
  readonly kind: string;
  readonly word: string;
  readonly count: number;
  readonly detail: string;
}

/** How often each word was seen with each sign. */
export class Evidence {
  private readonly counts = new Map<string, Map<string, number>>();

  add(word: string, sign: string): void {
    const signs = this.counts.get(word) ?? new Map<string, number>();
    this.counts.set(word, signs.set(sign, (signs.get(sign) ?? 0) + 1));
  }

  count(word: string, sign: string): number {
    return this.counts.get(word)?.get(sign) ?? 0;
  }

  get words(): string[] {
    return [...this.counts.keys()];
  }

  /** Commonest first. */
  signsOf(word: string): [string, number][] {
    return [...(this.counts.get(word) ?? [])].sort((a, b) => b[1] - a[1]);
  }

  candidate(kind: string, word: string, count: number): Candidate {
    const signs = this.signsOf(word).map(sign => sign.join(' '));
    return { kind, word, count, detail: signs.join(', ') };
  }
}
