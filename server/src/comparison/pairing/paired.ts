import { shifted } from '../../formats/block-views';
import type { Entries } from '../../formats/entries/gathered';
import type { Entry } from '../../formats/prose';
import { lastAtOrBefore } from '../../text/search';
import { type Span, touches } from '../../text/span';
import { type Pair, type Pairing, placeOf, type Unpaired } from '../pair';

function placer({ entries, offsets }: Entries): (entry: Entry) => Entry {
  const offsetOf = new Map(entries.map((entry, at) => [entry, offsets[at]]));
  return entry => ({ label: entry.label, value: shifted(entry.value, offsetOf.get(entry) ?? 0) });
}

/** A pairing with its places. What its methods give counts from the start of the file. */
export class Paired {
  constructor(
    readonly translation: Entries,
    private readonly source: Entries,
    readonly pairing: Pairing,
  ) {}

  /** In the order of the translation. */
  get pairs(): Pair[] {
    return this.pairing.byEntry.flatMap((_, at) => this.pairOf(at) ?? []);
  }

  pairAt(span: Span): Pair | undefined {
    const { offsets } = this.translation;
    const last = lastAtOrBefore(offsets.length, at => offsets[at], span.start);
    for (let at = offsets.indexOf(offsets[last]); at <= last; at++) {
      const pair = this.pairOf(at);
      if (pair && touches(placeOf(pair), span)) return pair;
    }
    return undefined;
  }

  unpaired(): Unpaired {
    const { missing, extra } = this.pairing.unpaired();
    const [inTranslation, inSource] = [this.translation, this.source].map(placer);
    return {
      missing: missing.map(({ entry, after }) => ({ entry: inSource(entry), after: after && inTranslation(after) })),
      extra: extra.map(inTranslation),
    };
  }

  private pairOf(at: number): Pair | undefined {
    const pair = this.pairing.byEntry[at];
    return pair && { ...pair, value: shifted(pair.value, this.translation.offsets[at]) };
  }
}
