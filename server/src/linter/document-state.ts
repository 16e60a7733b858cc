import type { Block } from '../formats/prose';
import { PROJECT_TERM_TAG, type Register, TERM_TAG, WORDS_TAG } from '../rule-kit/rule';
import type { Steps } from '../text/steps';
import { DocumentTerms } from './document-terms';
import type { ProjectTerms } from './project-terms';
import { type RuleRunner, type Candidate, contextOf, type Outcome } from './rule-runner';
import { mergeCandidates } from './merge';

/** No count is 0. */
export type TagCounts = ReadonlyMap<string, number>;

function addTo(counts: Map<string, number>, tag: string, change: number): void {
  const count = (counts.get(tag) ?? 0) + change;
  if (count === 0) counts.delete(tag);
  else counts.set(tag, count);
}

const OUTCOMES_PER_STEP = 64;

function* changeInTags(removed: readonly Outcome[], added: readonly Outcome[]): Steps<TagCounts> {
  const changes = new Map<string, number>();
  // Most blocks between two edits are as they were.
  for (const [outcomes, sign] of [
    [removed.filter((outcome, index) => outcome !== added[index]), -1],
    [added.filter((outcome, index) => outcome !== removed[index]), 1],
  ] as const) {
    for (const [index, { tags, words }] of outcomes.entries()) {
      if (index % OUTCOMES_PER_STEP === OUTCOMES_PER_STEP - 1) yield;
      addTo(changes, WORDS_TAG, sign * words);
      for (const tag of tags) addTo(changes, tag, sign);
    }
  }
  return changes;
}

/** The candidates that become findings, which stay the same until the register changes, or the count of a tag that they `asked` about. */
interface Choice {
  readonly shown: readonly Candidate[];
  readonly asked: readonly string[];
}

/** Rules get the number of words to two digits, so that a new word seldom has the whole document weighed again. */
const roughly = (words: number): number => Number(words.toPrecision(2));

const NOTHING: Choice = { shown: [], asked: [] };

/** What is known of each block of one document, and of the whole. After a keystroke all blocks but one are as they were. */
export class DocumentState {
  register: Register = 'cholito';
  /** Grows each time that a check has brought it up to a text. */
  version = 0;
  readonly counts = new Map<string, number>();
  private readonly terms = new DocumentTerms();
  /** Not the blocks themselves: each reading makes new ones, which are cheap to collect only if they die young. */
  private texts: readonly string[] = [];
  private outcomes: readonly Outcome[] = [];
  private choices: (Choice | undefined)[] = [];
  /** By text, until a check ends: the blocks that lie between two edits, and those that an abandoned check got to. */
  private readonly spare = new Map<string, Outcome>();

  constructor(
    private readonly runner: RuleRunner,
    private readonly setting: Register | 'auto',
    private readonly projectTerms: ProjectTerms,
  ) {}

  get words(): number {
    return this.count(WORDS_TAG);
  }

  /** In the order of the block's text. */
  shownIn(block: number): readonly Candidate[] {
    return (this.choices[block] ??= this.choose(this.outcomes[block])).shown;
  }

  /** Yields as it goes, and shows nothing new until the end. */
  *follow(blocks: readonly Block[]): Steps<void> {
    const { texts, outcomes } = this;
    const { head, tail } = this.commonEnds(blocks);
    const rest = outcomes.length - tail;
    const removed = outcomes.slice(head, rest),
      added: Outcome[] = [];
    const { spare } = this;
    removed.forEach((outcome, index) => spare.set(texts[head + index], outcome));
    for (const block of blocks.slice(head, blocks.length - tail)) {
      const known = spare.get(block.text);
      const outcome = known?.context === contextOf(block) ? known : yield* this.runner.check(block);
      spare.set(block.text, outcome);
      added.push(outcome);
      yield;
    }
    const changes = yield* changeInTags(removed, added);
    // Another check of this document may have ended in the meantime.
    if (outcomes !== this.outcomes) return yield* this.follow(blocks);

    spare.clear();
    this.version++;
    this.texts = blocks.map(({ text }) => text);
    this.outcomes = outcomes.slice(0, head).concat(added, outcomes.slice(rest));
    this.choices = this.choices.slice(0, head).concat(
      added.map(() => undefined),
      this.choices.slice(rest),
    );
    this.recount(changes);
  }

  /** Counts in the parts of the document that other states hold. */
  including(others: readonly TagCounts[]): this {
    for (const counts of others) this.recount(counts);
    return this;
  }

  private count(tag: string): number {
    return this.counts.get(tag) ?? 0;
  }

  /** How many blocks at the start are as they were, and how many of the rest at the end. */
  private commonEnds(blocks: readonly Block[]): { head: number; tail: number } {
    const { texts, outcomes } = this;
    const was = (index: number, block: Block): boolean =>
      texts[index] === block.text && outcomes[index].context === contextOf(block);
    const shorter = Math.min(texts.length, blocks.length);
    let head = 0;
    while (head < shorter && was(head, blocks[head])) head++;
    let tail = 0;
    while (head + tail < shorter && was(texts.length - 1 - tail, blocks[blocks.length - 1 - tail])) tail++;
    return { head, tail };
  }

  private recount(changes: TagCounts): void {
    const formerWords = roughly(this.words);
    for (const [tag, change] of changes) addTo(this.counts, tag, change);
    const former = this.register;
    const majority = this.count('register:sadhu') > this.count('register:cholito') ? 'sadhu' : 'cholito';
    this.register = this.setting === 'auto' ? majority : this.setting;
    if (this.register !== former) this.choices.fill(undefined);
    const termsChanged = this.terms.follow(changes.keys(), tag => this.count(tag));
    const wordsChanged = roughly(this.words) !== formerWords;
    const isChanged = (tag: string): boolean =>
      tag === WORDS_TAG ? wordsChanged : changes.has(tag) || (termsChanged && tag === TERM_TAG);
    this.choices.forEach((choice, block) => {
      if (changes.size > 0 && choice?.asked.some(isChanged)) this.choices[block] = undefined;
    });
  }

  private choose({ candidates }: Outcome): Choice {
    const asked: string[] = [];
    const count = (tag: string): number => {
      if (tag.startsWith(PROJECT_TERM_TAG)) return Number(this.projectTerms.has(tag.slice(PROJECT_TERM_TAG.length)));
      asked.push(tag);
      return tag === WORDS_TAG ? roughly(this.words) : this.count(tag);
    };
    const termsNear = (word: string): string[] => {
      asked.push(TERM_TAG);
      return [...this.terms.near(word), ...this.projectTerms.near(word)];
    };
    const document = { register: this.register, count, termsNear };
    const standing = candidates.filter(({ proposal }) => proposal.holds?.(document) ?? true);
    const shown = mergeCandidates(
      standing.flatMap(candidate => {
        if (candidate.certain && candidate.proposal.certainIn?.(document) === false)
          candidate = { ...candidate, certain: false };
        if (!candidate.proposal.revise) return [candidate];
        const proposal = candidate.proposal.revise(document);
        return proposal ? [{ ...candidate, proposal }] : [];
      }),
    );
    return shown.length + asked.length === 0 ? NOTHING : { shown, asked: [...new Set(asked)] };
  }
}
