import { EntryReader } from '../../formats/entries';
import { type EntryFormat, isDocument } from '../../formats/entries/formats';
import type { Span } from '../../text/span';
import type { Steps } from '../../text/steps';
import type { Pairing } from '../pair';
import { BlockPairer } from './blocks';
import { pairGettext } from './gettext';
import { pairByKeys } from './keys';

export interface Paired extends Pairing {
  /** The translation's, where rules can be turned off. */
  readonly comments: readonly Span[];
}

/** Reads one translation and its source, again and again as they change. */
export class PairReader {
  private readonly blocks = new BlockPairer();

  private constructor(
    readonly format: EntryFormat,
    private readonly translation: EntryReader,
    private readonly source: EntryReader,
  ) {}

  static async for(format: EntryFormat, sourceFormat = format): Promise<PairReader> {
    return new PairReader(format, await EntryReader.for(format), await EntryReader.for(sourceFormat));
  }

  /** Without a `source`, the text holds its own. */
  *read(text: string, source?: string): Steps<Paired> {
    const { entries, comments } = yield* this.translation.read(text);
    yield;
    if (this.format === 'po') return { ...pairGettext(entries), comments };
    if (source === undefined) {
      const own = entries.filter(({ label }) => label.source !== undefined);
      return { ...pairByKeys(own, own), comments };
    }
    const { entries: sources } = yield* this.source.read(source);
    const pairing = isDocument(this.format) ? yield* this.blocks.pair(entries, sources) : pairByKeys(entries, sources);
    return { ...pairing, comments };
  }
}
