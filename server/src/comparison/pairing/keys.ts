import { spliceBetween, spliced } from '../../formats/entries/splice';
import type { Entry } from '../../formats/prose';
import { append } from '../../text/append';
import type { Pair, Pairing, Unpaired } from '../pair';
import { isInUse, NO_FLAGS } from './in-use';
import { type Index, indexOf, keyIn, type Original } from './source-index';

type Group = NonNullable<Original['group']>;

function unpaired(entries: readonly Entry[], sources: readonly Entry[], index: Index): Unpaired {
  const translated = new Map(entries.map(entry => [keyIn(index, entry), entry]));
  let after: Entry | undefined;
  const missing = index.keys.flatMap((key, at) => {
    const { source, flags, group } = index.originals.get(key) as Original;
    const translation = translated.get(key);
    if (translation?.value.text) after = translation;
    // A part that its string lacks is a fault of that string.
    const isThere = [key, ...(group ?? [])].some(part => translated.get(part)?.value.text);
    return isThere || !isInUse(source, flags) ? [] : { entry: sources[at], after };
  });
  const extra = entries.filter(
    entry => entry.value.text && !index.originals.has(keyIn(index, entry)) && !entry.label.flags?.includes('read-only'),
  );
  return { missing, extra };
}

const originalOf = (entry: Entry, index: Index): Original | undefined =>
  entry.value.text ? index.originals.get(keyIn(index, entry)) : undefined;

function pairOf(entry: Entry, index: Index, missingParts?: readonly string[]): Pair | undefined {
  const { label, value } = entry;
  const original = originalOf(entry, index);
  if (!original) {
    const sibling = label.owner && value.text && index.originals.get(index.owners.get(label.owner)?.[0] ?? '');
    return sibling ? { value, source: sibling.source, flags: sibling.flags, isExtraPart: true } : undefined;
  }
  const { source = original.source, flags: own = NO_FLAGS } = label;
  // The files within one XLIFF may use the same key, each with its own flags.
  const flags = label.source !== undefined ? own : own === original.flags ? own : [...original.flags, ...own];
  if (!isInUse(source, flags)) return undefined;
  // A broken Fluent message hides its attributes.
  return {
    value,
    source,
    flags,
    plural: original.plural,
    missingParts: flags.includes('junk') ? undefined : missingParts,
  };
}

const haveSameSource = ({ label: a }: Entry, { label: b }: Entry): boolean => a.key === b.key && a.source === b.source;

/** Pairs the strings of one catalogue with its source's, again and again as either changes. */
export class KeyPairer {
  private source?: { readonly entries: readonly Entry[]; readonly index: Index };
  private entries: readonly Entry[] = [];
  private byEntry: Pairing['byEntry'] = [];
  private groups: readonly (Group | undefined)[] = [];

  /** Without `sources`, the entries hold their own, as in XLIFF. */
  pair(entries: readonly Entry[], sources?: readonly Entry[]): Pairing {
    const index = sources ? this.indexOf(sources) : this.ownIndexOf(entries);
    const splice = spliceBetween(this.entries, entries);
    const added = entries.slice(splice.start, splice.newEnd);
    const addedGroups = added.map(entry => originalOf(entry, index)?.group);
    const touched = new Set(this.groups.slice(splice.start, splice.oldEnd).concat(addedGroups));
    touched.delete(undefined);
    const byEntry = spliced(
      this.byEntry,
      splice,
      added.map(entry => pairOf(entry, index)),
    );
    [this.entries, this.byEntry, this.groups] = [entries, byEntry, spliced(this.groups, splice, addedGroups)];

    for (const [group, places] of this.membersOf(touched)) {
      const present = new Set(places.map(at => keyIn(index, entries[at])));
      const missing = group.filter(key => !present.has(key));
      for (const at of places) byEntry[at] = pairOf(entries[at], index, at === places[0] ? missing : undefined);
    }
    return { byEntry, unpaired: () => unpaired(entries, sources ?? entries, index) };
  }

  private membersOf(wanted: ReadonlySet<Group | undefined>): Map<Group, number[]> {
    const members = new Map<Group, number[]>();
    if (wanted.size === 0) return members;
    this.groups.forEach((group, at) => {
      if (group && wanted.has(group)) append(members, group, at);
    });
    return members;
  }

  /** With another source, all is paired afresh. */
  private indexOf(sources: readonly Entry[]): Index {
    if (this.source?.entries !== sources) {
      this.source = { entries: sources, index: indexOf(sources) };
      [this.entries, this.byEntry, this.groups] = [[], [], []];
    }
    return this.source.index;
  }

  /** Typing a translation leaves the keys and sources as they were. */
  private ownIndexOf(entries: readonly Entry[]): Index {
    const isSame =
      this.entries.length === entries.length &&
      entries.every((entry, at) => entry === this.entries[at] || haveSameSource(entry, this.entries[at]));
    return this.indexOf(isSame && this.source ? this.source.entries : entries);
  }
}
