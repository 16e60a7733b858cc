// The readers of prose pass over keys and English. To set a translation beside its source, these keep both.
import type { Steps } from '../../text/steps';
import { withAnyLineEnds } from '../line-ends';
import { Sections, type Syntax } from '../sections';
import type { EntryFormat } from './formats';
import { type Entries, type Gathered, gathered } from './gathered';
import type { EntrySyntax } from './syntax';

const SYNTAXES: Readonly<Record<EntryFormat, () => Promise<EntrySyntax>>> = {
  fluent: async () => (await import('./fluent')).FLUENT_ENTRIES,
  json: async () => (await import('./json')).JSON_ENTRIES,
  markdown: async () => (await import('./markdown')).MARKDOWN_ENTRIES,
  mdx: async () => (await import('./markdown')).MDX_ENTRIES,
  po: async () => (await import('./gettext')).GETTEXT_ENTRIES,
  properties: async () => (await import('./properties')).PROPERTIES_ENTRIES,
  strings: async () => (await import('./apple-strings')).APPLE_STRINGS_ENTRIES,
  xml: async () => (await import('./xml')).XML_ENTRIES,
  yaml: async () => (await import('./yaml')).YAML_ENTRIES,
};

const loaded: Partial<Record<EntryFormat, EntrySyntax>> = {};

export function provideEntrySyntaxes(syntaxes: Record<EntryFormat, EntrySyntax>): void {
  Object.assign(loaded, syntaxes);
}

/** Reads the entries of one file, again and again as it changes. */
export class EntryReader {
  private reading?: { readonly variant: Syntax; readonly sections: Sections };
  private last?: Gathered & { readonly text: string };

  private constructor(private readonly syntax: EntrySyntax) {}

  static async for(format: EntryFormat): Promise<EntryReader> {
    loaded[format] ??= await SYNTAXES[format]();
    return EntryReader.loadedFor(format);
  }

  /** For a caller that cannot wait, and has imported entries/all. */
  static loadedFor(format: EntryFormat): EntryReader {
    return new EntryReader(loaded[format] as EntrySyntax);
  }

  /** The same text gives the same object. */
  *read(text: string): Steps<Entries> {
    if (this.last?.text === text) return this.last;
    const variant = this.syntax.variantFor?.(text) ?? this.syntax;
    if (this.reading?.variant !== variant) this.reading = { variant, sections: new Sections(withAnyLineEnds(variant)) };
    const { start, sections } = yield* this.reading.sections.readApart(text);
    this.last = { text, ...gathered(start, sections, this.last) };
    return this.last;
  }
}
