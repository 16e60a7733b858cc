import { locateFindings } from '../../linter/located-finding';
import type { Result } from '../check/check-input';
import { printable } from '../terminal';

/** `JSON.stringify` leaves some characters as they are that a terminal would obey. */
export function toJson(value: object): string {
  const json = JSON.stringify(value);
  return printable(json) === json ? json : json.replace(/[^ -~]/gu, mark => (printable(mark) === mark ? mark : `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`));
}

/** One array, with a finding on each line. */
export function renderJson(results: readonly Result[]): string {
  const rows = results.flatMap(({ input, text, findings }) => locateFindings(text, findings).map(finding => toJson({ file: input.name, ...finding })));
  return rows.length > 0 ? `[\n${rows.join(',\n')}\n]\n` : '[]\n';
}
