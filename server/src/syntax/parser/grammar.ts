/** A word has this terminal if it has the tag and is a member; with no members, every word of the tag has it. */
export interface Terminal {
  readonly tag: string;
  /** Words, lemmas, stems and -endings. */
  readonly members?: readonly string[];
  /** It is for the words that are not members. */
  readonly excludes?: boolean;
}

/** Rules sorted by their first child: those of symbol `s` run from `starts[s]` up to `starts[s + 1]`. */
export interface Rules {
  readonly starts: Uint32Array;
  readonly parents: Uint16Array;
  /** The second child, or `NO_SYMBOL` in a unary rule. */
  readonly seconds: Uint16Array;
  readonly logProbabilities: Float32Array;
}

export const NO_SYMBOL = 0xffff;

/** A left-binarised PCFG. The child of a unary rule always has a lower number than its parent, and the last symbol is the root. */
export interface Grammar {
  /** The terminals come first. The symbols that binarisation added start with @. */
  readonly symbols: readonly string[];
  readonly terminals: readonly Terminal[];
  /** log P(terminal | its tag). */
  readonly terminalShares: Float32Array;
  readonly unary: Rules;
  readonly binary: Rules;
}

export const isAdded = (symbol: string): boolean => symbol.startsWith('@');
