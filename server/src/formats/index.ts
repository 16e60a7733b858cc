import { runToEnd, type Steps } from '../text/steps';
import { type Format, mayHoldBangla } from './detect';
import { withAnyLineEnds } from './line-ends';
import type { Prose, ReadingOptions } from './prose';
import { Sections } from './sections';
import { syntaxOf } from './syntaxes';

export { FORMATS, formatOf, mayHoldBangla, type Format } from './detect';
export { loadFormat } from './syntaxes';

/** Reads the Bangla prose of one document, again and again as it changes. Its format must be loaded. */
export class ProseReader {
  private sections?: Sections;
  private proseFences: readonly string[] = [];

  constructor(readonly format: Format) {}

  /** Broken markup is read as far as it goes; only markup nested thousands deep is refused. Options hold until others are given. */
  *read(text: string, { proseFences = this.proseFences }: ReadingOptions = {}): Steps<Prose> {
    const { format } = this;
    if (proseFences.join() !== this.proseFences.join()) [this.proseFences, this.sections] = [proseFences, undefined];
    if (!mayHoldBangla(text)) return { blocks: [] };
    this.sections ??= new Sections(withAnyLineEnds(syntaxOf(format, { proseFences })));
    try {
      return yield* this.sections.read(text);
    } catch (error) {
      throw error instanceof RangeError ? new Error(`too deeply nested to read as ${format}`, { cause: error }) : error;
    }
  }
}

export function readProse(text: string, format: Format = 'plaintext', options?: ReadingOptions): Prose {
  return runToEnd(new ProseReader(format).read(text, options));
}
