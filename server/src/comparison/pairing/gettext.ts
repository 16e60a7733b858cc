import { spliceBetween, spliced } from '../../formats/entries/splice';
import type { Entry } from '../../formats/prose';
import type { Pair, Pairing } from '../pair';
import { isInUse, NO_FLAGS } from './in-use';

/** Bangla's rule, which puts 0 with 1, or English's. Under any other, no form is known to be the singular. */
const USUAL_RULE = /plural=[\s(]*n\s*(?:>|!=)\s*1[\s)]*(?:;|$)/m;
/** Some projects keep keys in `msgid`, and their English in a catalogue of its own. */
const KEY = /^[A-Za-z]\w*(?:[._:/-]\w+)*[._]\w+$/;
/** GNOME and KDE ask for the translators' names with these. */
const CREDITS = /^(?:translator[-_]credits|Your (?:names|emails))$/;

/** The pairs of whole messages. */
function pairsOf(entries: readonly Entry[], header: string): (Pair | undefined)[] {
  const count = /nplurals=\s*(\d)/.exec(header)?.[1];
  const hasSingular = count === undefined || (count === '2' && USUAL_RULE.test(header));
  const pairs = entries.map((): Pair | undefined => undefined);
  for (let start = 0, end = 1; start < entries.length; start = end++) {
    while ((entries[end]?.label.plural?.index ?? 0) > 0) end++;
    const { source = '', context, flags = NO_FLAGS, plural } = entries[start].label;
    if (!isInUse(source, flags) || CREDITS.test(source) || (KEY.test(source) && flags.length === 0)) continue;
    if (!plural) {
      if (entries[start].value.text) pairs[start] = { value: entries[start].value, source, context, flags };
      continue;
    }
    const forms = Array.from({ length: Math.max(end - start, Number(count ?? 0)) }, (_, index) =>
      start + index < end ? entries[start + index].value : undefined,
    );
    let missingParts: string[] | undefined = forms.flatMap((value, index) => (value?.text ? [] : `msgstr[${index}]`));
    for (const [index, value] of forms.entries()) {
      if (!value?.text) continue;
      const isSingular = index === 0 && forms.length > 1 && hasSingular;
      const form = { source: isSingular ? source : plural.source, plural: { source: plural.source, isSingular } };
      pairs[start + index] = { value, ...form, context, flags, missingParts };
      missingParts = undefined;
    }
  }
  return pairs;
}

/** Pairs the translations of one PO file with the sources that stand beside them, again and again as it changes. */
export class GettextPairer {
  private header = '';
  private entries: readonly Entry[] = [];
  private byEntry: Pairing['byEntry'] = [];

  pair(entries: readonly Entry[]): Pairing {
    const header = entries.find(({ label }) => label.key === '')?.value.text ?? '';
    if (header !== this.header) [this.header, this.entries, this.byEntry] = [header, [], []];
    // Whole sections are read again, so no message is cut in two.
    const splice = spliceBetween(this.entries, entries);
    this.byEntry = spliced(this.byEntry, splice, pairsOf(entries.slice(splice.start, splice.newEnd), header));
    this.entries = entries;
    return { byEntry: this.byEntry, unpaired: () => ({ missing: [], extra: [] }) };
  }
}
