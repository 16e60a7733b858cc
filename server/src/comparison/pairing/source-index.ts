import type { Entry } from '../../formats/prose';
import { append } from '../../text/append';
import type { Pair } from '../pair';
import { NO_FLAGS } from './in-use';

/** What the source says of a key. */
export interface Original {
  readonly source: string;
  readonly flags: readonly string[];
  readonly plural?: Pair['plural'];
  /** The keys that a translation must have all or none of. The same array for each of them. */
  readonly group?: readonly string[];
}

/** A source, by its keys. */
export interface Index {
  /** One for each entry. */
  readonly keys: readonly string[];
  readonly originals: ReadonlyMap<string, Original>;
  readonly owners: ReadonlyMap<string, readonly string[]>;
}

/** Rails and others put all of a file's strings under its language. */
const LANGUAGE_ROOT = /^(?:bn|en)(?:[-_][A-Za-z]{2})?\./;
/** The form for many: in i18next, old and new, in Rails and Android, and in XLIFF made from PO or by Xcode. */
const MANY = /^(.*[._/])other((?::dict.*)?)$|^(.*)_plural$|^(.*)\[1\]$/;
const FORMS = ['one', 'other', 'zero', 'two', 'few', 'many'];
const SINGULARS = ['one', 'zero', 'two'];
/** Beside a `message`, a `description` is a note to the translator. */
const DESCRIPTION = /\.description$/;

function keysOf(entries: readonly Entry[]): string[] {
  const keys = entries.map(({ label }) => label.key);
  const root = LANGUAGE_ROOT.exec(keys[0] ?? '')?.[0];
  return root && keys.every(key => key.startsWith(root)) ? keys.map(key => key.slice(root.length)) : keys;
}

/** The key under which the source has a translation's entry, if it does. */
export const keyIn = ({ originals }: Index, { label: { key } }: Entry): string =>
  originals.has(key) ? key : key.replace(LANGUAGE_ROOT, '');

/** The keys of a string's plural forms, in the order of `FORMS`, if this is the key of its form for many. */
function formsOf(key: string): string[] | undefined {
  const [found, before, after, plain, indexed] = MANY.exec(key) ?? [];
  if (found === undefined) return undefined;
  return before ? FORMS.map(form => before + form + after) : [plain ?? `${indexed}[0]`, key];
}

export function indexOf(entries: readonly Entry[]): Index {
  const originals = new Map<string, Original>(),
    owners = new Map<string, string[]>();
  const keys = keysOf(entries);
  for (const [at, key] of keys.entries()) {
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
  return { keys, originals, owners };
}
