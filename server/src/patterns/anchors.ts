// What `PatternIndex` looks words up in. The build works it out for the built-in patterns.
import { hasWildcard } from '../knowledge/class-of';
import { append } from '../text/append';
import type { Condition, Sequence, Step } from './rule-file';
import type { WordGroup, WordLists } from './word-lists';

/** A step of a `match` line that names its word or lemma, so that the line cannot match in a sentence without one. */
export interface Anchor {
  readonly line: number;
  readonly step: number;
  /** The most tokens that can stand before it, and after it up to the end of the sentence. */
  readonly mostBefore: number;
  readonly mostAfter: number;
  /** What else the step asks of the word as written: to be in one group of each list. */
  readonly others: readonly (readonly number[])[];
}

/** A group is a class, a table or the values of one condition. */
export interface Membership<Table> {
  /** From a member, with its wildcards, to its groups, a character for each. */
  readonly groups: Table;
  readonly wildcards: readonly string[];
}

export interface Anchors<Table = ReadonlyMap<string, string>> {
  /** For each `match` line, a bit for each step that is an anchor. */
  readonly wanted: readonly number[];
  readonly byGroup: readonly (readonly Anchor[])[];
  readonly word: Membership<Table>;
  readonly lemma: Membership<Table>;
}

/** Above the tab and the line break, which a `PackedMap` needs. */
export const FIRST_GROUP_CODE = 0x100;

/** More tokens than any sentence has. JSON cannot hold Infinity. */
const ANY_NUMBER = 9999;

const requiredOf = ({ min, conditions }: Step): Condition[] =>
  min > 0 ? conditions.filter(({ negation }) => !negation) : [];
const isOnWord = ({ feature }: Condition): boolean => feature === 'word';

/** The narrower the better: a condition on the word if there is one, or else on the lemma. */
function narrowestOf(required: readonly Condition[]): Condition | undefined {
  return (
    required.find(condition => isOnWord(condition) && !condition.values.some(hasWildcard)) ??
    required.find(({ feature }) => feature === 'lemma') ??
    required.find(isOnWord)
  );
}

const mostTokens = (steps: Sequence): number => steps.reduce((sum, { max }) => sum + max, 0);

function reachOf(steps: Sequence, step: number): Pick<Anchor, 'mostBefore' | 'mostAfter'> {
  const end = steps.findIndex(({ edge }) => edge === 'end');
  return {
    mostBefore: steps[0].edge === 'start' ? mostTokens(steps.slice(0, step + 1)) - 1 : ANY_NUMBER,
    mostAfter: end > step ? mostTokens(steps.slice(step, end)) - 1 : ANY_NUMBER,
  };
}

/** Numbers the groups of words, or of lemmas, as it meets them. */
class Groups {
  private readonly numbers = new Map<WordGroup | string, number>();
  private readonly byMember = new Map<string, number[]>();

  constructor(private readonly anchorsByGroup: Anchor[][]) {}

  get membership(): Membership<Map<string, string>> {
    return {
      groups: new Map(
        Array.from(this.byMember, ([member, groups]) => [
          member,
          groups.map(group => String.fromCharCode(FIRST_GROUP_CODE + group)).join(''),
        ]),
      ),
      wildcards: [...this.byMember.keys()].filter(hasWildcard),
    };
  }

  of({ values, classes }: Condition, lists: WordLists): number[] {
    const named = classes.map(name => lists.group(name)).map(group => this.numberOf(group, group.keys()));
    return values.length > 0 ? [this.numberOf(values.join('|'), values), ...named] : named;
  }

  private numberOf(group: WordGroup | string, members: Iterable<string>): number {
    let number = this.numbers.get(group);
    if (number === undefined) {
      this.numbers.set(group, (number = this.anchorsByGroup.push([]) - 1));
      for (const member of members) append(this.byMember, member, number);
    }
    return number;
  }
}

export function findAnchors(lines: readonly { steps: Sequence; lists: WordLists }[]): Anchors {
  const byGroup: Anchor[][] = [];
  const [words, lemmas] = [new Groups(byGroup), new Groups(byGroup)];
  const wanted = lines.map(({ steps, lists }, line) => {
    let bits = 0;
    steps.map(requiredOf).forEach((required, step) => {
      const condition = narrowestOf(required);
      if (!condition) return;
      const others = required
        .filter(other => other !== condition && isOnWord(other))
        .map(other => words.of(other, lists));
      const anchor = { line, step, ...reachOf(steps, step), others };
      for (const group of (isOnWord(condition) ? words : lemmas).of(condition, lists)) byGroup[group].push(anchor);
      bits |= 1 << step;
    });
    return bits;
  });
  return { wanted, byGroup, word: words.membership, lemma: lemmas.membership };
}
