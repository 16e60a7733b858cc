import { appendFile, stat } from 'node:fs/promises';
import { escapeUTF8 } from 'entities/escape';
import { describeFixes } from '../../linter/describe-fixes';
import type { Finding } from '../../linter/finding';
import { previewOf } from '../../linter/fix-preview';
import { locateFindings } from '../../linter/located-finding';
import { counted } from '../../text/counted';
import { printable } from '../../text/printable';
import type { Span } from '../../text/span';
import type { Result } from '../check/check-input';
import { whereIn } from './places';

/** GitHub drops a step's whole summary if it is larger. */
const MAX_BYTES = 2 ** 20;
/** For the closing lines, and for what the step's later commands add. */
const SPARE_BYTES = 2 ** 14;
const MAX_CELL_LENGTH = 500;
const HEAD = ['Place', 'Severity', 'Rule', 'Text', 'Fix', 'Message'];

/** In `code`, GitHub makes no link of an address, a mention or an issue's number. */
function asText(text: string): string {
  const short = text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH)}…` : text;
  return (
    text && `<code>${escapeUTF8(printable(short)).replace(/[[\]|`*]/g, mark => `&#${mark.charCodeAt(0)};`)}</code>`
  );
}

const row = (tag: string, cells: readonly string[]): string =>
  `<tr>${cells.map(cell => `<${tag}>${cell}</${tag}>`).join('')}</tr>\n`;

/** As much as the fix beside it shows. */
const textOf = (text: string, finding: Span & Pick<Finding, 'fixes'>): string =>
  finding.fixes.length > 0 ? previewOf(text, finding, finding.fixes[0]).before : text.slice(finding.start, finding.end);

function* rowsOf(results: readonly Result[], troubles: readonly string[]): Generator<string> {
  for (const trouble of troubles) yield row('td', ['', 'trouble', '', '', '', asText(trouble)]);
  for (const result of results) {
    const { text, findings } = result;
    for (const finding of locateFindings(text, findings))
      yield row('td', [
        asText(whereIn(result, finding)),
        finding.severity,
        ...[finding.rule, textOf(text, finding), describeFixes(text, finding), finding.message].map(asText),
      ]);
  }
}

/** GitHub shows only ten annotations of each level for a step, so its job summary lists them all, as far as they fit. */
export async function appendJobSummary(
  path: string,
  results: readonly Result[],
  troubles: readonly string[],
  summary: string,
): Promise<void> {
  const heading = `\n\n### Bangla Lint\n\n<p>${escapeUTF8(summary)}</p>\n`;
  const { size: written = 0 } = (await stat(path).catch(() => undefined)) ?? {};
  let room = MAX_BYTES - SPARE_BYTES - written;
  let unlisted = results.reduce((sum, { findings }) => sum + findings.length, troubles.length);
  let rows = '';
  for (const line of rowsOf(results, troubles)) {
    if ((room -= Buffer.byteLength(line)) < 0) break;
    rows += line;
    unlisted--;
  }
  // Without a blank line this is one block of HTML, in which no Markdown is read.
  const table = rows && `<table>\n${row('th', HEAD)}${rows}</table>\n`;
  const rest =
    unlisted > 0 ? `<p>${counted(unlisted, 'more row')} did not fit. The step's log has them all.</p>\n` : '';
  const page = `${heading}${table}${rest}\n`;
  if (written + Buffer.byteLength(page) <= MAX_BYTES) await appendFile(path, page);
}
