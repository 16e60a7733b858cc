import type { Entry } from '../../formats/prose';
import { append } from '../../text/append';
import type { Pair, Pairing } from '../pair';
import { isInUse, NO_FLAGS } from './in-use';

/** What the source says of a key. */
interface Original {
  readonly source: string;
  readonly flags: readonly string[];
  readonly plural?: Pair['plural'];
  /** The keys that a translation must have all or none of. The same array for each of them. */
  readonly group?: readonly string[];
}

interface Index {
  readonly originals: ReadonlyMap<string, Original>;
  readonly owners: ReadonlyMap<string, readonly string[]>;
}

/** Rails and others put all of a file's strings under its language. */
const LANGUAGE_ROOT = /^[a-z]{2}(?:[-_][A-Za-z]{2})?\./;
/** The form for many: in i18next, old and new, in Rails and Android, and in XLIFF made from PO or by Xcode. */
const MANY = /^(.*[._/])other((?::dict.*)?)$|^(.*)_plural$|^(.*)\[1\]$/;
const FORMS = ['one', 'other', 'zero', 'two', 'few', 'many'];
const SINGULARS = ['one', 'zero', 'two'];
/** Beside a `message`, a `description` is a note to the translator. */
const DESCRIPTION = /\.description$/;

function keysOf(entries: readonly Entry[]): string[] {
  const keys = entries.map(({ label }) => label.key);
  const root = LANGUAGE_ROOT.exec(keys[0] ?? '')?.[0];
  return root && /^(?:bn|en)/.test(root) && keys.every(key => key.startsWith(root))
    ? keys.map(key => key.slice(root.length))
    : keys;
}

/** The keys of a string's plural forms, in the order of `FORMS`, if this is the key of its form for many. */
function formsOf(key: string): string[] | undefined {
  const [found, before, after, plain, indexed] = MANY.exec(key) ?? [];
  if (found === undefined) return undefined;
  return before ? FORMS.map(form => before + form + after) : [plain ?? `${indexed}[0]`, key];
}

function indexOf(entries: readonly Entry[]): Index {
  const originals = new Map<string, Original>(),
    owners = new Map<string, string[]>();
  for (const [at, key] of keysOf(entries).entries()) {
    const { label, value } = entries[at];
    if (label.owner) append(owners, label.owner, key);
    const group = label.owner ? owners.get(label.owner) : undefined;
    originals.set(key, { source: label.source ?? value.text, flags: label.flags ?? NO_FLAGS, group });
  }
  for (const [key, many] of [...originals]) {
    if (
      DESCRIPTION.test(key) &&
      ['.message', '.defaultMessage'].some(end => originals.has(key.replace(DESCRIPTION, end)))
    )
      originals.set(key, { ...many, flags: ['read-only'] });
    const forms = formsOf(key);
    // Without a form for one, "other" is only a word.
    if (!forms || !originals.has(forms[0]) || many.group) continue;
    const group = forms.slice(0, 2);
    for (const [at, form] of forms.entries()) {
      const plural = { source: many.source, isSingular: SINGULARS.includes(FORMS[at]) };
      originals.set(form, { ...(originals.get(form) ?? many), plural, group });
    }
  }
  return { originals, owners };
}

/** The source stays the same while its translation is typed. */
const indexes = new WeakMap<readonly Entry[], Index>();

function unpaired(
  entries: readonly Entry[],
  sources: readonly Entry[],
  { originals }: Index,
): ReturnType<Pairing['unpaired']> {
  const keys = keysOf(entries);
  const translated = new Map(keys.map((key, at) => [key, entries[at]]));
  let after: Entry | undefined;
  const missing = keysOf(sources).flatMap((key, at) => {
    const { source, flags, group } = originals.get(key) as Original;
    const translation = translated.get(key);
    if (translation?.value.text) after = translation;
    // A part that its string lacks is a fault of that string.
    const isThere = [key, ...(group ?? [])].some(part => translated.get(part)?.value.text);
    return isThere || !isInUse(source, flags) ? [] : { entry: sources[at], after };
  });
  const extra = entries.filter(
    ({ label, value }, at) => value.text && !originals.has(keys[at]) && !label.flags?.includes('read-only'),
  );
  return { missing, extra };
}

/** `sources` are the entries themselves where they hold their source, as in XLIFF. */
export function pairByKeys(entries: readonly Entry[], sources: readonly Entry[]): Pairing {
  const index = indexes.get(sources) ?? indexOf(sources);
  indexes.set(sources, index);
  const pairs: Pair[] = [];
  /** For each group that has been met, the keys that have not. */
  const lacking = new Map<readonly string[], string[]>();
  for (const [at, key] of keysOf(entries).entries()) {
    const { label, value } = entries[at];
    if (!value.text) continue;
    const original = index.originals.get(key);
    if (!original) {
      const sibling = index.originals.get(index.owners.get(label.owner ?? '')?.[0] ?? '');
      if (sibling && label.owner)
        pairs.push({ value, source: sibling.source, flags: sibling.flags, isExtraPart: true });
      continue;
    }
    const { plural, group } = original,
      source = label.source ?? original.source;
    const flags = label.flags && label.flags !== original.flags ? [...original.flags, ...label.flags] : original.flags;
    let missingParts: string[] | undefined;
    if (group) {
      // A broken Fluent message hides its attributes.
      if (!lacking.has(group)) lacking.set(group, (missingParts = flags.includes('junk') ? [] : [...group]));
      const rest = lacking.get(group) as string[];
      if (rest.includes(key)) rest.splice(rest.indexOf(key), 1);
    }
    if (isInUse(source, flags)) pairs.push({ value, source, flags, plural, missingParts });
  }
  return { pairs, unpaired: () => unpaired(entries, sources, index) };
}
