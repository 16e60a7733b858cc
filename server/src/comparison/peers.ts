import { append } from '../text/append';

interface Text {
  readonly text: string;
}

/** The members of a changing collection that have a key in common, with one text for each. */
export class Peers<Member> {
  private readonly groups = new Map<string, { readonly members: Member[]; texts?: Text[] }>();

  constructor(
    private readonly keyOf: (member: Member) => string | undefined,
    private readonly textOf: (member: Member) => string,
  ) {}

  /** Gives the members whose peers have changed. */
  replace(removed: readonly Member[], added: readonly Member[]): Member[] {
    const gone = new Set(removed),
      touched = new Map<string, Member[]>();
    for (const member of removed.concat(added)) {
      const key = this.keyOf(member);
      if (key !== undefined) append(touched, key, member);
    }
    return [...touched].flatMap(([key, given]) => {
      const members = (this.groups.get(key)?.members ?? []).concat(given).filter(member => !gone.has(member));
      if (members.length > 0) this.groups.set(key, { members });
      else this.groups.delete(key);
      return members;
    });
  }

  /** Its own is among them. They are sorted, so that the order of edits makes no difference. */
  textsBeside(member: Member): readonly Text[] {
    const group = this.groups.get(this.keyOf(member) ?? '');
    return group
      ? (group.texts ??= group.members
          .map(this.textOf)
          .sort()
          .map(text => ({ text })))
      : [];
  }
}
