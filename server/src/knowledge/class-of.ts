import { Affixes, joined } from './affixes';

/** In a member of a class, it stands for any letters or none: আগ*, *বার, *চিহ্ন*. */
export const WILDCARD = '*';

/** Members with wildcards. A look-up costs the same however many there are. */
export class Wildcards {
  private readonly beginnings = new Affixes<string>('beginnings');
  private readonly middles = new Affixes<string>('beginnings');
  private readonly endings = new Affixes<string>('endings');

  constructor(members: Iterable<string>) {
    for (const member of new Set(members)) {
      const open = member.startsWith(WILDCARD) ? this.middles : this.beginnings;
      (member.endsWith(WILDCARD) ? open : this.endings).add(member.replaceAll(WILDCARD, ''), member);
    }
  }

  fitting(word: string): readonly string[] {
    let members = joined(this.beginnings.of(word), this.endings.of(word));
    for (let at = 0; at < word.length && !this.middles.isEmpty; at++)
      members = joined(members, this.middles.of(word, at));
    return members;
  }
}

class ClassWithWildcards extends Set<string> {
  private wildcards?: Wildcards;

  override has(word: string): boolean {
    return (
      super.has(word) || (this.wildcards ??= new Wildcards([...this].filter(hasWildcard))).fitting(word).length > 0
    );
  }
}

export const hasWildcard = (member: string): boolean => member.includes(WILDCARD);

/** A set that also has every word which fits a member with a wildcard. */
export function classOf(members: readonly string[]): ReadonlySet<string> {
  return members.some(hasWildcard) ? new ClassWithWildcards(members) : new Set(members);
}

const MEMBER = /^\*?[^*+]+(?:\*|\+)?$/;

/** What a member as written stands for: পর+ is পর, পরই and পরও. Undefined if a * or a + is out of place. */
export function expandMember(written: string): string[] | undefined {
  if (!MEMBER.test(written)) return undefined;
  return written.endsWith('+') ? ['', 'ই', 'ও'].map(emphatic => written.slice(0, -1) + emphatic) : [written];
}
