import { findEntries } from './buckets';
import type { NgramTable } from './table';
import { SENTENCE_END, SENTENCE_START } from './vocabulary';

/** A table over words, or over the classes that `classes` puts them in. */
export interface View {
  readonly table: NgramTable;
  readonly classes?: Uint16Array;
}

/**
 * One sentence as one view sees it, kept so that small edits can be scored without reading it again.
 * Positions count words from 0; position `length` is the sentence's end. Reused from sentence to sentence.
 */
export class Reading {
  length = 0;
  private readonly table: NgramTable;
  private readonly classes: Uint16Array | undefined;
  private readonly scratch: Int32Array;
  /** The state before each position. */
  private states: Int32Array = new Int32Array(0);
  private batch: Int32Array[] = [];
  private logProbabilities = new Float64Array(0);
  private fits = new Float64Array(0);

  constructor({ table, classes }: View) {
    this.table = table;
    this.classes = classes;
    this.scratch = new Int32Array(2 * table.stride);
  }

  read(words: ArrayLike<number>): this {
    const { stride } = this.table;
    this.length = words.length;
    if (this.logProbabilities.length <= words.length) {
      this.logProbabilities = new Float64Array(2 * words.length + 1);
      this.fits = new Float64Array(this.logProbabilities.length);
      this.states = new Int32Array((2 * words.length + 2) * stride);
      this.batch = Array.from({ length: 4 }, () => new Int32Array(this.logProbabilities.length));
    }
    const { states } = this;
    states[0] = 1;
    states[1] = SENTENCE_START;
    for (let at = 0; at <= words.length; at++) {
      states[(at + 1) * stride] = 1;
      states[(at + 1) * stride + 1] = at < words.length ? this.symbolOf(words[at]) : SENTENCE_END;
    }
    for (let order = 2; order <= this.table.order; order++) this.findLonger(order);
    for (let at = 0; at <= words.length; at++) {
      this.logProbabilities[at] = this.table.score(states, at * stride, states, (at + 1) * stride);
      this.fits[at] = this.logProbabilities[at] - this.unigram(at);
    }
    return this;
  }

  /** Goes order by order, not word by word, so that no look-up has to wait for the one before. */
  private findLonger(order: number): void {
    const {
      states,
      table: { stride, levels },
    } = this;
    const [places, contexts, words, found] = this.batch;
    let count = 0;
    for (let at = 0, state = 0; at <= this.length; at++, state += stride) {
      if (states[state] < order - 1 || states[state + stride] < order - 1) continue;
      places[count] = state + stride;
      contexts[count] = states[state + order - 1];
      words[count++] = states[state + stride + 1];
    }
    findEntries(levels[order - 1], contexts, words, count, found);
    for (let i = 0; i < count; i++) {
      if (found[i] < 0) continue;
      states[places[i]] = order;
      states[places[i] + order] = found[i];
    }
  }

  /** log P(word | the words before it). */
  forward(at: number): number {
    return this.logProbabilities[at];
  }

  /** log P(word | the words after it); position -1 is the sentence's start. Without a backward model, the unigram. */
  backward(at: number): number {
    const { levels, order } = this.table;
    if (!levels[0].backward) return this.unigram(at);
    const matched = this.matchedBackward(at);
    const { probability } = levels[matched - 1].backward ?? levels[0].backward;
    let logProbability = probability.levels[probability.codes[this.indexOf(at, matched)]];
    for (let length = matched; length < order; length++) {
      const context = this.indexOf(at + 1, length);
      const backoff = levels[length - 1].backward?.backoff;
      if (context < 0 || !backoff) break;
      logProbability += backoff.levels[backoff.codes[context]];
    }
    return logProbability;
  }

  unigram(at: number): number {
    return this.table.unigram(this.symbolAt(at));
  }

  /** How much likelier the words before it make a word. Unlike a probability, this does not punish rare words. */
  fit(at: number): number {
    return this.fits[at];
  }

  /** The length of the longest stored n-gram that ends at a position. */
  matched(at: number): number {
    return this.states[(at + 1) * this.table.stride];
  }

  /** The length of the longest stored n-gram that starts at a position. */
  matchedBackward(at: number): number {
    let matched = 1;
    while (matched < this.table.order && this.indexOf(at, matched + 1) >= 0) matched++;
    return matched;
  }

  /** The change in log probability when positions `from..to` become `words`. */
  gain(from: number, to: number, words: readonly number[]): number {
    const { table, scratch } = this;
    let source = this.states;
    let state = from * table.stride;
    let next = 0;
    let gain = 0;
    for (let at = from; at < to; at++) gain -= this.logProbabilities[at];
    for (let step = -words.length; to + step <= this.length; step++) {
      const symbol = step < 0 ? this.symbolOf(words[words.length + step]) : this.symbolAt(to + step);
      gain += table.advance(source, state, symbol, scratch, next);
      if (step >= 0) {
        gain -= this.logProbabilities[to + step];
        // Once neither reading reaches back to the edit, the rest scores the same.
        if (step + 2 >= table.order || Math.max(scratch[next], this.matched(to + step)) <= step + 1) break;
      }
      source = scratch;
      state = next;
      next = table.stride - next;
    }
    return gain;
  }

  /** `gain` without the words' own frequencies, so that edits which change the length compare fairly. */
  fitGain(from: number, to: number, words: readonly number[]): number {
    let gain = this.gain(from, to, words);
    for (let at = from; at < to; at++) gain += this.unigram(at);
    for (const word of words) gain -= this.table.unigram(this.symbolOf(word));
    return gain;
  }

  /** log P(word | the words before a position). */
  predict(at: number, word: number): number {
    return this.table.advance(this.states, at * this.table.stride, this.symbolOf(word), this.scratch, 0);
  }

  /** The `fit` of each of these words if they stood from a position on, in a sentence that need not end after them. */
  fitsFrom(at: number, words: readonly number[]): number[] {
    const { table, scratch } = this;
    return words.map((word, step) => {
      const symbol = this.symbolOf(word);
      const next = (step % 2) * table.stride;
      return (
        (step === 0 ? this.predict(at, word) : table.advance(scratch, table.stride - next, symbol, scratch, next)) -
        table.unigram(symbol)
      );
    });
  }

  symbolAt(at: number): number {
    return this.states[(at + 1) * this.table.stride + 1];
  }

  private symbolOf(word: number): number {
    return this.classes ? this.classes[word] : word;
  }

  /** The index of the n-gram of this length that starts at a position, or -1. */
  private indexOf(start: number, length: number): number {
    const last = start + length - 1;
    return last <= this.length && this.matched(last) >= length
      ? this.states[(last + 1) * this.table.stride + length]
      : -1;
  }
}
