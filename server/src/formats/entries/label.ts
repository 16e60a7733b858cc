/** What a translation keeps letter for letter: a link's target, code, or a formula or a template's tag. */
export interface Literal {
  readonly kind: 'link' | 'code' | 'other';
  readonly text: string;
}

/** What a file says about one of its strings, or a document about one of its blocks. */
export interface Label {
  /** The same in a translation and in its source. For a block of a document, its kind. */
  readonly key: string;
  /** Where the file holds it beside the translation. */
  readonly source?: string;
  /** What sets the string apart from others with the same source. */
  readonly context?: string;
  /** Which plural form of a PO entry it is, and the entry's plural source. */
  readonly plural?: { readonly index: number; readonly source: string };
  /** As in PO files, whatever the format: `fuzzy`, `c-format`, `no-c-format`, `read-only`. */
  readonly flags?: readonly string[];
  /** The Fluent message whose value or attribute it is. */
  readonly owner?: string;
  /** Those of a document's block. */
  readonly literals?: readonly Literal[];
}
