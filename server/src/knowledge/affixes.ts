interface Branch<Value> {
  values: Value[] | undefined;
  next: Map<number, Branch<Value>> | undefined;
}

const newBranch = <Value>(): Branch<Value> => ({ values: undefined, next: undefined });

const NONE: readonly never[] = [];

/** Makes no new list if one of them is empty, as one mostly is. */
export const joined = <Value>(first: readonly Value[], second: readonly Value[]): readonly Value[] =>
  first.length === 0 ? second : second.length === 0 ? first : first.concat(second);

/** Beginnings or endings of words, each with values. Finding those of a word takes a step for each letter that fits one. */
export class Affixes<Value> {
  private readonly root = newBranch<Value>();
  private readonly step: number;

  constructor(side: 'beginnings' | 'endings') {
    this.step = side === 'beginnings' ? 1 : -1;
  }

  get isEmpty(): boolean {
    return !this.root.values && !this.root.next;
  }

  add(affix: string, value: Value): void {
    let branch = this.root;
    for (let at = this.edgeOf(affix); at >= 0 && at < affix.length; at += this.step) {
      const next = (branch.next ??= new Map<number, Branch<Value>>());
      branch = next.get(affix.charCodeAt(at)) ?? newBranch();
      next.set(affix.charCodeAt(at), branch);
    }
    (branch.values ??= []).push(value);
  }

  /** The values of a word's affixes, shortest first. With `from`, the word is taken to begin or end at that letter. */
  of(word: string, from = this.edgeOf(word)): readonly Value[] {
    let found: readonly Value[] = NONE;
    let branch: Branch<Value> | undefined = this.root;
    for (let at = from; branch; at += this.step) {
      if (branch.values) found = joined(found, branch.values);
      branch = at >= 0 && at < word.length ? branch.next?.get(word.charCodeAt(at)) : undefined;
    }
    return found;
  }

  private edgeOf(word: string): number {
    return this.step > 0 ? 0 : word.length - 1;
  }
}

/** Each ending is its own value. */
export function endingsOf(members: Iterable<string>): Affixes<string> {
  const endings = new Affixes<string>('endings');
  for (const ending of members) endings.add(ending, ending);
  return endings;
}
