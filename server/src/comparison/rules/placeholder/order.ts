import { applyFixes } from '../../../linter/fix-all';
import type { Side, Sides } from '../../message';
import type { Placeholder } from '../../message/placeholders';
import type { Problem } from '../../pair';
import { CLASSES, wordsIn } from '../../words';
import { fault } from './fault';
import { MESSAGES } from './messages';

const between = ({ text }: Side, [first, second]: readonly Placeholder[]): string =>
  text.slice(first.end, second.start);

/** Placeholders of one type show no change of order, but the words between them may. */
function swapsPartAndWhole(source: Side, target: Side, wanted: Placeholder[], written: Placeholder[]): boolean {
  if (wanted.length !== 2 || !/^ (?:out )?of $/.test(between(source, wanted))) return false;
  const words = wordsIn(between(target, written));
  return words.length > 0 && words.every(({ key }) => CLASSES['whole-before-part'].has(key));
}

/** For each written placeholder, the first wanted one of its type that is still free. */
function matchByType(wanted: readonly Placeholder[], written: readonly Placeholder[]): Placeholder[] | undefined {
  const free = [...wanted];
  const matched = written.flatMap(({ type }) => {
    const index = free.findIndex(other => other.type === type);
    return index < 0 ? [] : free.splice(index, 1);
  });
  return free.length === 0 && matched.length === written.length ? matched : undefined;
}

/** Unnumbered placeholders that are all there, but in another order than the program's arguments. */
export function findReordering({ many, target }: Sides): Problem | undefined {
  const notation = target.placeholders.find(({ isUnnumbered }) => isUnnumbered)?.notation;
  if (!notation || many.choices.length + target.choices.length > 0) return undefined;
  const [wanted, written] = [many, target].map(({ placeholders }) =>
    placeholders.filter(placeholder => placeholder.notation === notation),
  );
  if (!written.every(({ isUnnumbered }) => isUnnumbered) || wanted.some(({ index }) => index === undefined))
    return undefined;
  const inOrder = wanted.toSorted((a, b) => Number(a.index) - Number(b.index));
  let meant = matchByType(inOrder, written);
  if (meant?.every((placeholder, at) => placeholder === inOrder[at]))
    meant = swapsPartAndWhole(many, target, wanted, written) ? wanted.toReversed() : undefined;
  if (!meant || meant.every(({ id }, at) => id === written[at].id)) return undefined;

  const { start } = written[0],
    { end } = written[written.length - 1];
  const { numbered } = notation;
  const canNumber = numbered && !written.some(({ text }) => text.includes('*'));
  const edits = written.map((placeholder, at) => ({
    start: placeholder.start - start,
    end: placeholder.end - start,
    text: numbered?.(placeholder.text, Number(meant[at].index)) ?? '',
  }));
  return fault({ start, end }, MESSAGES.reordered, canNumber ? [applyFixes(target.text.slice(start, end), edits)] : []);
}

/** Where the notation is only guessed, it may be Java's, which allows a mixture. */
export function findMixture({ many, target, isDeclared }: Sides): Problem | undefined {
  const isMixed = ({ placeholders }: Side): boolean =>
    new Set(placeholders.filter(({ index }) => index !== undefined).map(({ isUnnumbered }) => isUnnumbered)).size > 1;
  const unnumbered = target.placeholders.find(({ isUnnumbered }) => isUnnumbered);
  return isDeclared && unnumbered && isMixed(target) && !isMixed(many) ? fault(unnumbered, MESSAGES.mixed) : undefined;
}
