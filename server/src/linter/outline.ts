import type { Block } from '../formats/prose';
import { type Register, WORDS_TAG } from '../rules/rule';
import type { Steps } from '../text/steps';
import type { BlockChecker, Candidate, Outcome } from './block-checker';
import { mergeCandidates } from './merge';

/** The candidates that become findings, which stay the same until the register changes, or the count of a tag that they `asked` about. */
interface Choice {
  readonly shown: readonly Candidate[];
  readonly asked: readonly string[];
}

const NOTHING: Choice = { shown: [], asked: [] };

/** What is known of each block of one document, and of the whole. After a keystroke all blocks but one are as they were. */
export class Outline {
  register: Register = 'cholito';
  /** Not the blocks themselves: each reading makes new ones, which are cheap to collect only if they die young. */
  private texts: readonly string[] = [];
  private outcomes: readonly Outcome[] = [];
  private choices: (Choice | undefined)[] = [];
  private readonly counts = new Map<string, number>();

  constructor(private readonly checker: BlockChecker, private readonly setting: Register | 'auto') {}

  get words(): number {
    return this.count(WORDS_TAG);
  }

  /** In the order of the block's text. */
  shownIn(block: number): readonly Candidate[] {
    return (this.choices[block] ?? NOTHING).shown;
  }

  /** Yields after each sentence that was not in the cache, and changes nothing until the last. */
  *follow(blocks: readonly Block[]): Steps<void> {
    const { outcomes } = this;
    const { head, tail } = this.commonEnds(blocks);
    const added: Outcome[] = [];
    for (const block of blocks.slice(head, blocks.length - tail)) added.push(this.checker.cached(block) ?? (yield* this.checker.check(block)));
    // Another check of this document may have ended in the meantime.
    if (outcomes !== this.outcomes) return yield* this.follow(blocks);

    const rest = outcomes.length - tail;
    const changed = this.recount(outcomes.slice(head, rest), added);
    this.texts = blocks.map(({ text }) => text);
    this.outcomes = outcomes.slice(0, head).concat(added, outcomes.slice(rest));
    this.choices = this.choices.slice(0, head).concat(added.map(() => undefined), this.choices.slice(rest));

    const former = this.register;
    const majority = this.count('register:sadhu') > this.count('register:cholito') ? 'sadhu' : 'cholito';
    this.register = this.setting === 'auto' ? majority : this.setting;
    if (this.register !== former) this.choices.fill(undefined);
    const isChanged = (tag: string): boolean => changed.has(tag);
    this.choices.forEach((choice, block) => {
      if (!choice || (changed.size > 0 && choice.asked.some(isChanged))) this.choices[block] = this.choose(this.outcomes[block]);
    });
  }

  private count(tag: string): number {
    return this.counts.get(tag) ?? 0;
  }

  /** How many blocks at the start are as they were, and how many of the rest at the end. */
  private commonEnds(blocks: readonly Block[]): { head: number; tail: number } {
    const { texts, outcomes } = this;
    const was = (index: number, { text, kind }: Block): boolean => texts[index] === text && outcomes[index].context === kind;
    const shorter = Math.min(texts.length, blocks.length);
    let head = 0;
    while (head < shorter && was(head, blocks[head])) head++;
    let tail = 0;
    while (head + tail < shorter && was(texts.length - 1 - tail, blocks[blocks.length - 1 - tail])) tail++;
    return { head, tail };
  }

  /** Returns the tags whose counts changed. */
  private recount(removed: readonly Outcome[], added: readonly Outcome[]): Set<string> {
    const changes = new Map<string, number>();
    const add = (tag: string, step: number): void => void changes.set(tag, (changes.get(tag) ?? 0) + step);
    for (const [outcomes, sign] of [[removed, -1], [added, 1]] as const) {
      for (const { tags, words } of outcomes) {
        add(WORDS_TAG, sign * words);
        for (const tag of tags) add(tag, sign);
      }
    }
    const changed = new Set<string>();
    for (const [tag, step] of changes) {
      if (step === 0) continue;
      changed.add(tag);
      if (this.count(tag) + step === 0) this.counts.delete(tag);
      else this.counts.set(tag, this.count(tag) + step);
    }
    return changed;
  }

  private choose({ candidates }: Outcome): Choice {
    const asked: string[] = [];
    const count = (tag: string): number => {
      asked.push(tag);
      return this.count(tag);
    };
    const shown = mergeCandidates(candidates.filter(({ proposal }) => proposal.holds?.({ register: this.register, count }) ?? true));
    return shown.length + asked.length === 0 ? NOTHING : { shown, asked: [...new Set(asked)] };
  }
}
