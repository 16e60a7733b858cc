import { scanStrings } from '../apple-strings';
import type { Prose } from '../prose';
import { unquote } from '../quoted';
import { sectionsEnding } from '../sections';
import { type EntrySyntax, holding } from './syntax';

function read(source: string): Prose {
  const { values, comments } = scanStrings(source);
  return holding(
    source,
    values.map(value => ({ label: { key: value.key }, value: unquote(source, [value]) })),
    comments,
  );
}

export const APPLE_STRINGS_ENTRIES: EntrySyntax = {
  cut: lines => sectionsEnding(scanStrings(lines).breaks, lines, read),
};
