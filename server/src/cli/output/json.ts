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

/** One array, with a finding on each line. */
export function renderJson(results: readonly Result[]): string {
  const rows = results.flatMap(({ input, text, findings, places }) =>
    locateFindings(text, findings).map(finding =>
      toJson({ file: input.name, ...finding, ...(places && inWordDocument(text, places, finding)) }),
    ),
  );
  return rows.length > 0 ? `[\n${rows.join(',\n')}\n]\n` : '[]\n';
}
