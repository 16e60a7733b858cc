import { correctionOf, describeCorrection, filesOf, type Group, type Place } from '../../linter/groups';
import { counted } from '../../text/counted';
import { positionsIn } from '../../text/positions';
import { printable } from '../../text/printable';
import type { Result } from '../check/check-input';
import { whereIn } from '../output/places';
import { inContext, paletteFor } from '../output/text';

const MAX_SAMPLES = 4;

function renderSample({ file, finding }: Place<Result>): string {
  const { text } = file;
  const { dim, yellow } = paletteFor(process.stdout);
  const where = whereIn(file, { start: finding.start, ...positionsIn(text)(finding.start) });
  return `  ${dim(printable(where))}\n  │ ${inContext(text, finding, yellow)}\n`;
}

/** From the first to the last, so that they show the range of its uses. */
function spread<Item>(items: readonly Item[]): Item[] {
  const count = Math.min(MAX_SAMPLES, items.length);
  return Array.from(
    { length: count },
    (_, index) => items[Math.round((index * (items.length - 1)) / (count - 1 || 1))],
  );
}

/** A finding's fixes after the first, under the keys that choose them. */
function renderOtherFixes({ file, finding }: Place<Result>): string {
  return finding.fixes
    .slice(1)
    .map((fix, index) => `  or ${index + 2}: ${describeCorrection(correctionOf(file.text, finding, fix))}\n`)
    .join('');
}

export function renderGroup(group: Group<Result>, groupsLeft: number): string {
  const { bold, dim } = paletteFor(process.stdout);
  const { correction, places } = group;
  const counts = `${counted(places.length, 'place')} in ${counted(filesOf(group).length, 'file')}`;
  return [
    `\n${bold(describeCorrection(correction))}  ${counts} ${dim(`[${correction.rule}] · ${counted(groupsLeft, 'group')} left`)}\n`,
    `${printable(places[0].finding.message)}\n`,
    ...spread(places).map(renderSample),
    renderOtherFixes(places[0]),
  ].join('');
}

export function renderPlace(place: Place<Result>, placesLeft: number): string {
  const { bold, dim } = paletteFor(process.stdout);
  const heading = bold(describeCorrection(correctionOf(place.file.text, place.finding)));
  return `\n${heading}  ${dim(`${counted(placesLeft, 'place')} left`)}\n${renderSample(place)}${renderOtherFixes(place)}`;
}
