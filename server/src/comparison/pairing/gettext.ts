import type { Entry } from '../../formats/prose';
import type { Pair, Pairing } from '../pair';
import { isInUse, NO_FLAGS } from './in-use';

/** Bangla's rule, which puts 0 with 1, or English's. Under any other, no form is known to be the singular. */
const USUAL_RULE = /plural=[\s(]*n\s*(?:>|!=)\s*1[\s)]*(?:;|$)/m;
/** Some projects keep keys in `msgid`, and their English in a catalogue of its own. */
const KEY = /^[A-Za-z]\w*(?:[._:/-]\w+)*[._]\w+$/;
/** GNOME and KDE ask for the translators' names with these. */
const CREDITS = /^(?:translator[-_]credits|Your (?:names|emails))$/;

/** The translations of a PO file, each with the source that stands beside it. */
export function pairGettext(entries: readonly Entry[]): Pairing {
  const header = entries.find(({ label }) => label.key === '')?.value.text ?? '';
  const count = /nplurals=\s*(\d)/.exec(header)?.[1];
  const hasSingular = count === undefined || (count === '2' && USUAL_RULE.test(header));
  const pairs: Pair[] = [];
  for (let start = 0, end = 1; start < entries.length; start = end++) {
    while ((entries[end]?.label.plural?.index ?? 0) > 0) end++;
    const { source = '', context, flags = NO_FLAGS, plural } = entries[start].label;
    if (!isInUse(source, flags) || CREDITS.test(source) || (KEY.test(source) && flags.length === 0)) continue;
    if (!plural) {
      if (entries[start].value.text) pairs.push({ value: entries[start].value, source, context, flags });
      continue;
    }
    const forms = Array.from({ length: Math.max(end - start, Number(count ?? 0)) }, (_, index) =>
      start + index < end ? entries[start + index].value : undefined,
    );
    let missingParts: string[] | undefined = forms.flatMap((value, index) => (value?.text ? [] : `msgstr[${index}]`));
    for (const [index, value] of forms.entries()) {
      if (!value?.text) continue;
      const isSingular = index === 0 && forms.length > 1 && hasSingular;
      const form = { source: plural.source, isSingular };
      pairs.push({ value, source: isSingular ? source : plural.source, context, flags, plural: form, missingParts });
      missingParts = undefined;
    }
  }
  return { pairs, unpaired: () => ({ missing: [], extra: [] }) };
}
