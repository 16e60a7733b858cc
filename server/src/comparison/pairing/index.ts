import { EntryReader } from '../../formats/entries';
import { type EntryFormat, isDocument } from '../../formats/entries/formats';
import type { Steps } from '../../text/steps';
import { BlockPairer } from './blocks';
import { GettextPairer } from './gettext';
import { KeyPairer } from './keys';
import { Paired } from './paired';

/** Reads one translation and its source, again and again as they change. */
export class PairReader {
  private readonly blocks = new BlockPairer();
  private readonly gettext = new GettextPairer();
  private readonly keys = new KeyPairer();

  constructor(
    readonly format: EntryFormat,
    private readonly translation: EntryReader,
    private readonly source: EntryReader,
  ) {}

  static async for(format: EntryFormat, sourceFormat = format): Promise<PairReader> {
    return new PairReader(format, await EntryReader.for(format), await EntryReader.for(sourceFormat));
  }

  /** Without a `sourceText`, the text holds its own. */
  *read(text: string, sourceText?: string): Steps<Paired> {
    const translation = yield* this.translation.read(text);
    const { entries } = translation;
    yield;
    if (this.format === 'po') return new Paired(translation, translation, this.gettext.pair(entries));
    if (sourceText === undefined) return new Paired(translation, translation, this.keys.pair(entries));
    const source = yield* this.source.read(sourceText);
    const pairing = isDocument(this.format)
      ? yield* this.blocks.pair(entries, source.entries)
      : this.keys.pair(entries, source.entries);
    return new Paired(translation, source, pairing);
  }
}
