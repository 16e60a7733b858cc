// What the commands about groups of findings return. The VS Code client imports this file, so it imports no code.
import type { Range } from 'vscode-languageserver';

/** From `findingGroups`. `correction` is the argument of `placesOf` and `fixAlike`. */
export interface FindingGroup {
  readonly correction: { readonly rule: string; readonly before: string; readonly after?: string };
  readonly title: string;
  readonly message: string;
  readonly places: number;
  readonly files: number;
  /** The word that `addWord` would accept. */
  readonly word?: string;
}

/** From `placesOf`. */
export interface FindingPlace {
  readonly uri: string;
  readonly range: Range;
  readonly sample: { readonly before: string; readonly underlined: string; readonly after: string };
}
