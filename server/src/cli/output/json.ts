import { locateFindings } from '../../linter/located-finding';
import { toJson } from '../../text/printable';
import type { Span } from '../../text/span';
import { type Place, placeAt, sentenceAround } from '../../word/place';
import type { Result } from '../check/check-input';

function inWordDocument(text: string, places: readonly Place[], finding: Span): object {
  const place = placeAt(places, finding.start),
    { start, end } = sentenceAround(text, place, finding);
  return { paragraph: place.paragraph, region: place.region, sentence: text.slice(start, end), sentenceStart: start };
}

/** A finding on each line, parted by commas. */
export function renderJsonRows({ input, text, findings, places }: Result): string {
  return locateFindings(text, findings)
    .map(finding => toJson({ file: input.name, ...finding, ...(places && inWordDocument(text, places, finding)) }))
    .join(',\n');
}
