import { overlaps } from '../../../text/span';
import type { Side, Sides } from '../../message';
import { hiddenBy } from '../../message/choices';
import type { Placeholder } from '../../message/placeholders';

/** Plural forms for so few numbers that the wording can say which. */
const FEW = /^(?:zero|one|two|=?\d+)$/;
const COUNT_NAME = /count|num|total|amount|quantity|^\S+ \$?n$/i;

export const without = (all: readonly Placeholder[], others: readonly Placeholder[]): Placeholder[] =>
  all.filter(({ id }) => !others.some(other => other.id === id));

export const usesOf = (all: readonly Placeholder[], id: string): number => all.filter(other => other.id === id).length;

/** Those that a reader sees when the choices go by this selector. */
export function shown<Found extends Placeholder>({ choices }: Side, all: readonly Found[], selector: string): Found[] {
  const hidden = hiddenBy(choices, selector);
  return all.filter(found => !found.isOptional && !hidden.some(span => overlaps(span, found)));
}

const selectorsOf = ({ choices }: Side): string[] => [
  ...new Set(['other', ...choices.flatMap(({ branches }) => branches.map(({ selector }) => selector))]),
];

/** Each branch of the translation needs what the source has in that branch, or else in all of its own. */
export function missingInBranches(
  source: Side,
  target: Side,
  of: (side: Side) => readonly Placeholder[],
): Placeholder[] {
  const counts = [...source.choices, ...target.choices].filter(({ isPlural }) => isPlural);
  const known = selectorsOf(source);
  return selectorsOf(target).flatMap(selector => {
    const [first, ...others] = (known.includes(selector) ? [selector] : known).map(each =>
      shown(source, of(source), each),
    );
    const needed = first.filter(
      ({ id }) =>
        others.every(branch => branch.some(other => other.id === id)) &&
        !(FEW.test(selector) && counts.some(({ argument }) => argument === id)),
    );
    return without(needed, shown(target, of(target), selector));
  });
}

/** Whether a singular form may leave these out. Where nothing shows which placeholder is its number, any one may be. */
function isItsNumber(missing: readonly Placeholder[], { source, many, target }: Sides): boolean {
  const isEvident = ({ id, type }: Placeholder): boolean =>
    /[du]$/.test(type) || COUNT_NAME.test(id) || !source.placeholders.some(other => other.id === id);
  const isNeeded = ({ notation, isUnnumbered, index = Infinity }: Placeholder): boolean =>
    notation?.needs === 'all' ||
    (notation?.needs === 'unnumbered' && isUnnumbered === true) ||
    (notation?.needs === 'earlier' && target.placeholders.some(other => Number(other.index) > index));
  const isNumber = many.placeholders.some(isEvident)
    ? missing.every(isEvident)
    : new Set(missing.map(({ id }) => id)).size === 1;
  return isNumber && !missing.some(isNeeded);
}

export function missingPlaceholders(sides: Sides): Placeholder[] {
  const { pair, source, many, target, isDeclared } = sides;
  const missingFrom = (side: Side): Placeholder[] =>
    missingInBranches(side, target, ({ placeholders }) => placeholders);
  const missing = missingFrom(many);
  const mayLack =
    pair.plural?.isSingular && (isItsNumber(missing, sides) || (!isDeclared && missingFrom(source).length === 0));
  return mayLack ? [] : missing;
}
