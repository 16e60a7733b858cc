// The readers of prose pass over keys and English. To set a translation beside its source, these keep both.
import type { Span } from '../../text/span';
import type { Steps } from '../../text/steps';
import { withAnyLineEnds } from '../line-ends';
import type { Entry } from '../prose';
import { Sections } from '../sections';
import type { EntryFormat } from './formats';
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

export interface Entries {
  readonly entries: readonly Entry[];
  readonly comments: readonly Span[];
}

/** Reads the entries of one file, again and again as it changes. */
export class EntryReader {
  private readonly sections: Sections;
  private last?: Entries & { readonly text: string };

  private constructor(private readonly syntax: EntrySyntax) {
    this.sections = new Sections(withAnyLineEnds(syntax));
  }

  static async for(format: EntryFormat): Promise<EntryReader> {
    return new EntryReader((loaded[format] ??= await SYNTAXES[format]()));
  }

  /** The same text gives the same object. */
  *read(text: string): Steps<Entries> {
    if (this.last?.text === text) return this.last;
    const { entries = [], comments = [] } = yield* this.sections.read(text);
    this.last = { text, entries: this.syntax.join?.(entries) ?? entries, comments };
    return this.last;
  }
}
