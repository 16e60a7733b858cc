import type { Fix, Span } from '../text/span';
import type { Label } from './entries/label';

/** A `fragment` needs no end mark and may lack a verb: a heading, list item, table cell, line of verse or interface string. */
export type BlockKind = 'paragraph' | 'fragment';

/** A stretch of prose that no sentence crosses. */
export interface Block {
  readonly kind: BlockKind;
  /** What a reader sees: no markup, `OPAQUE` for code, URLs and placeholders, and one "\n" for each wrapped line. */
  readonly text: string;
  /** A program may read it: a string, an attribute, a cell of data, or text from a file of no known kind. */
  readonly isValue?: boolean;
  /** A hyphen stands before it, which opens an item of a list, or in a story a speech. */
  readonly followsHyphen?: boolean;
  /** If it is another block that was moved: that one, which stays the same object for as long as its source is unchanged. */
  readonly moved?: { readonly block: Block; readonly by: number };
  /** Where a span of `text` lies in the file. */
  locate(span: Span): Span;
  /** The change to the file that makes this change to `text` and keeps the markup, if there is one. */
  edit(fix: Fix): Fix | undefined;
  /** Whether the reader knows this span to be running text: no value, no name that something refers to, and free of markup. */
  isRunningText(span: Span): boolean;
}

/** A string as its program gets it, or a block of a document as it is written, in whatever language. */
export interface Entry {
  readonly label: Label;
  readonly value: Block;
}

export interface Prose {
  /** In the order of the file. Blocks without Bangla may be left out. */
  readonly blocks: readonly Block[];
  /** The file's comments, where rules can be turned off. Those that do no such thing may be left out. */
  readonly comments?: readonly Span[];
  /** What the readers in entries/ give in place of blocks. */
  readonly entries?: readonly Entry[];
}

/** The settings that change what counts as prose. */
export interface ReadingOptions {
  /** The names of the Markdown fences that hold prose and not code. */
  readonly proseFences?: readonly string[];
}
