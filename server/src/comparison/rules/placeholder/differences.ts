import { distance } from 'fastest-levenshtein';
import type { Placeholder } from '../../message/placeholders';
import { differs, lacking, notInSource } from '../../messages';
import { type Problem, wholeOf } from '../../pair';
import { findDamage } from './damage';
import { fault } from './fault';
import { usesOf, without } from './needed';

export interface Compared {
  readonly text: string;
  readonly written: readonly Placeholder[];
  /** All that the program can fill in. */
  readonly known: readonly Placeholder[];
  readonly missing: readonly Placeholder[];
}

const fits = (written: Placeholder, known: Placeholder): boolean =>
  written.id === known.id &&
  !(known.notation?.keepsIndices && written.isUnnumbered && !known.isUnnumbered) &&
  (written.type === known.type || written.type === known.type.trim() || !!written.isOptional || !!known.isOptional);

/** Those that no other of the same type answers to. */
function surplus(all: readonly Placeholder[], others: readonly Placeholder[]): Placeholder[] {
  const types = others.map(({ type }) => type);
  return all.filter(({ type }) => !types.includes(type) || !types.splice(types.indexOf(type), 1));
}

/** One unnumbered placeholder more or less shifts all that follow, so their types tell which it is. */
function asShift({ written, known }: Compared): { missing: Placeholder[]; wrong: Placeholder[] } | undefined {
  const unnumbered = written.filter(({ isUnnumbered }) => isUnnumbered);
  const wanted = known.filter(
    ({ id, index, notation }, at) =>
      index !== undefined && notation === unnumbered[0]?.notation && known.findIndex(other => other.id === id) === at,
  );
  if (unnumbered.length < written.length || wanted.length === written.length) return undefined;
  return { missing: surplus(wanted, written), wrong: surplus(written, wanted) };
}

/** A choice names its argument without the braces. */
const asReplacement = (wanted: Placeholder, written: Placeholder): string =>
  written.isOptional && !wanted.isOptional ? wanted.id.slice(2) : wanted.text;

export function findDifferences(compared: Compared): Problem[] {
  const { text, written, known } = compared;
  const sound = written.filter(placeholder => known.some(other => fits(placeholder, other)));
  let wrong = written.filter(placeholder => !sound.includes(placeholder));
  let { missing } = compared;
  // One use of several may be left out, but not damaged.
  const rarer = known.filter(({ id }) => usesOf(sound, id) < usesOf(known, id));

  // Damage may shift or hide the others, which are judged once it is mended.
  const damage = findDamage(text, [...missing, ...rarer], sound);
  if (damage.length > 0) return damage;
  if (wrong.length > 0) ({ missing, wrong } = asShift(compared) ?? { missing, wrong });

  const unexplained = new Map(missing.map(placeholder => [placeholder.id, placeholder]));
  const problems = wrong.map(placeholder => {
    const sameArgument =
      placeholder.isUnnumbered && written.length > known.length ? [] : known.filter(({ id }) => id === placeholder.id);
    const others = placeholder.isOptional ? known.filter(({ isOptional }) => isOptional) : missing;
    const meant = (sameArgument.length > 0 ? sameArgument.slice(0, 1) : without(others, sameArgument)).toSorted(
      (a, b) => distance(a.text, placeholder.text) - distance(b.text, placeholder.text),
    );
    if (meant.length === 0) return fault(placeholder, notInSource(placeholder.text));
    unexplained.delete((meant.find(({ id }) => unexplained.has(id)) ?? meant[0]).id);
    const replacements = [...new Set(meant.map(wanted => asReplacement(wanted, placeholder)))];
    return fault(placeholder, differs(placeholder.text, replacements[0]), replacements);
  });
  if (unexplained.size > 0) problems.push(fault(wholeOf(text), lacking([...unexplained.values()])));
  return problems;
}
