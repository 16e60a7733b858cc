import type { Span } from '../../text/span';
import type { Placeholder } from './placeholders';

export interface Branch extends Span {
  /** `other` for the one that serves when no other does. */
  readonly selector: string;
}

/** Alternative wordings, of which the program picks one by an argument. */
export interface Choice extends Span {
  /** The id of that argument. */
  readonly argument: string;
  readonly isPlural: boolean;
  readonly branches: readonly Branch[];
}

/** What a parser makes of a message. */
export interface Structure {
  readonly placeholders: Placeholder[];
  readonly choices: Choice[];
  /** Where the parser gave up. */
  readonly error?: Span & { readonly lacksOther?: boolean };
}

/** Unicode's plural categories, or one exact number. */
export const PLURAL_SELECTOR = /^(?:zero|one|two|few|many|other|=?\d+)$/;

/** All of the choices but the branches that this selector picks. */
export function hiddenBy(choices: readonly Choice[], selector: string): Span[] {
  return choices.flatMap(({ start, end, branches }) => {
    const [picked = { start: end, end }] = [selector, 'other'].flatMap(
      wanted => branches.find(branch => branch.selector === wanted) ?? [],
    );
    return [
      { start, end: picked.start },
      { start: picked.end, end },
    ];
  });
}
