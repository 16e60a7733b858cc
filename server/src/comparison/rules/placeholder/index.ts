import type { Side, Sides } from '../../message';
import { PLURAL_SELECTOR } from '../../message/choices';
import { DATE_FORMAT } from '../../message/dialect';
import { attributesOf, type MessageTag, unbalancedTag } from '../../message/tags';
import { differs, quoted, quotedList } from '../../messages';
import { type Problem, wholeOf } from '../../pair';
import { findDamage } from './damage';
import { findDifferences } from './differences';
import { fault } from './fault';
import { MESSAGES } from './messages';
import { missingInBranches, missingPlaceholders, shown, usesOf } from './needed';
import { findMixture, findReordering } from './order';

/** A damaged placeholder is the likeliest cause, and has a fix. */
function syntaxFaults({ source, target: { text } }: Sides, error: NonNullable<Side['error']>): Problem[] {
  const lost = source.placeholders.filter(placeholder => !placeholder.isOptional && !text.includes(placeholder.text));
  const damage = findDamage(text, lost, []);
  if (damage.length > 0) return damage;
  const span = error.start < error.end && !error.lacksOther ? error : wholeOf(text);
  return [fault(span, error.lacksOther ? MESSAGES.lacksOther : MESSAGES.broken)];
}

function unknownSelectors({ source, target }: Sides): Problem[] {
  return target.choices.flatMap(({ argument, isPlural, branches }) => {
    const originals = source.choices.filter(choice => choice.argument === argument);
    const isKnown = (name: string): boolean =>
      isPlural || originals.some(choice => choice.isPlural)
        ? PLURAL_SELECTOR.test(name)
        : originals.length === 0 || originals.some(choice => choice.branches.some(({ selector }) => selector === name));
    return branches
      .filter(({ selector }) => !isKnown(selector))
      .map(({ selector, start }) => {
        const at = target.text.lastIndexOf(selector, start - 1);
        return fault({ start: at, end: at + selector.length }, MESSAGES.selector(quoted(selector)));
      });
  });
}

/** A sign that is no part of a placeholder, where the source shows that the program reads every one. */
function straySign({ many, target, notations, isDeclared }: Sides): Problem | undefined {
  for (const notation of notations) {
    const { sign } = notation;
    if (!sign || !(isDeclared || many.placeholders.some(placeholder => placeholder.notation === notation))) continue;
    const [usual, found] = [many, target].map(({ rest }) => [...rest.matchAll(sign)]);
    if (found.length <= usual.length || (!isDeclared && usual.length > 0)) continue;
    const { 0: written, index: start } = found[found.length - 1];
    return fault({ start, end: start + 1 }, MESSAGES.stray(quoted(written)), written === '%' ? ['%%'] : []);
  }
  return undefined;
}

/** Numbering helps printf, and breaks strftime. */
function numberedDateFields({ source, target: { text }, isDeclared }: Sides): Problem | undefined {
  if (isDeclared || !DATE_FORMAT.test(source.text) || !/%\d\$-?[YyHIMbAa]/.test(text)) return undefined;
  return fault(wholeOf(text), MESSAGES.numberedDate, [text.replace(/%\d\$/g, '%')]);
}

function argumentFaults(sides: Sides): Problem[] {
  const { source, many, target, isDeclared } = sides;
  const order = numberedDateFields(sides) ?? findReordering(sides) ?? findMixture(sides);
  if (order) return [order];
  const differences = findDifferences({
    text: target.text,
    written: target.placeholders,
    known: isDeclared || source === many ? many.placeholders : [...many.placeholders, ...source.placeholders],
    missing: missingPlaceholders(sides),
  });
  return differences.length > 0 ? differences : [straySign(sides) ?? []].flat();
}

/** Lines break where the words make them, so a translation may have a <br> more or less. */
const paired = ({ tags }: Side): MessageTag[] => tags.filter(({ name }) => name !== 'br' && name !== 'wbr');

/** The first tag whose attributes are not those of any like it in the source. */
function attributeFaults(known: readonly MessageTag[], written: readonly MessageTag[]): Problem[] {
  for (const tag of written) {
    const originals = known.filter(({ id }) => id === tag.id);
    if (originals.length > 0 && !originals.some(other => attributesOf(other) === attributesOf(tag)))
      return [fault(tag, differs(tag.text, originals[0].text))];
  }
  return [];
}

function tagFaults({ source, many, target }: Sides): Problem[] {
  if (source.tags.length + target.tags.length === 0) return [];
  const missing = missingInBranches(source, target, paired);
  const known = [...new Set([source, many])].flatMap(paired);
  const differences = findDifferences({ text: target.text, written: paired(target), known, missing });
  if (differences.length > 0) return differences.slice(0, 1);
  const [wanted, written] = [source, target].map(side => shown(side, paired(side), 'other'));
  const unbalanced = !unbalancedTag(wanted) && unbalancedTag(written);
  if (unbalanced) return [fault(unbalanced, MESSAGES.unbalanced(quoted(unbalanced.text)))];
  const fewer = wanted.filter(({ id }) => usesOf(written, id) < usesOf(wanted, id));
  if (fewer.length > 0) return [fault(wholeOf(target.text), MESSAGES.fewer(quotedList(fewer)))];
  return attributeFaults(known, paired(target));
}

function partFaults({ pair: { missingParts = [], isExtraPart }, target }: Sides): Problem[] {
  if (isExtraPart) return [fault(wholeOf(target.text), MESSAGES.extraPart)];
  if (missingParts.length === 0) return [];
  return [fault(wholeOf(target.text), MESSAGES.missingParts(missingParts.map(quoted).join(', ')))];
}

export function checkPlaceholders(sides: Sides): Problem[] {
  const { pair, source, target } = sides;
  if (pair.block || source.error) return [];
  if (pair.isExtraPart) return partFaults(sides);
  if (target.error) return syntaxFaults(sides, target.error);
  const unless = (waiver: RegExp, find: (sides: Sides) => Problem[]): Problem[] =>
    pair.flags.some(flag => waiver.test(flag)) ? [] : find(sides);
  return [
    ...unless(/^ignore-plurals$/, partFaults),
    ...unknownSelectors(sides),
    ...unless(/^ignore-.*(?:-format|-interpolation|placeholders)$/, argumentFaults),
    ...unless(/^ignore-(?:xml-tags|bbcode)$/, tagFaults),
  ];
}
