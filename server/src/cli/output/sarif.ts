import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../../../../package.json';
import { withDeclaredRules } from '../../patterns/pattern-rules';
import { RULES } from '../../rules';
import { positionsIn } from '../../text/positions';
import type { Span } from '../../text/span';
import { toJson } from '../../text/printable';
import type { Result } from '../check/check-input';
import type { Log } from '../check/log';
import { placedMessage } from './places';

const LEVELS = { error: 'error', warning: 'warning', information: 'note', hint: 'note' } as const;

/** In a SARIF message, square brackets make links and braces make placeholders. */
function messageOf(text: string): object {
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function resultsOf(result: Result): object[] {
  const { input, text, findings, places } = result;
  const artifactLocation = {
    uri: isAbsolute(input.name)
      ? pathToFileURL(input.name).href
      : input.name.split('/').map(encodeURIComponent).join('/'),
  };
  const positionOf = positionsIn(text);
  const regionOf = (span: Span): object => {
    const start = positionOf(span.start),
      end = positionOf(span.end);
    return { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column };
  };
  return findings.map(finding => ({
    ruleId: finding.rule,
    level: LEVELS[finding.severity],
    message: messageOf(placedMessage(result, finding)),
    // A Word document has no lines, and a tool that put text into its bytes would ruin it.
    locations: [{ physicalLocation: { artifactLocation, region: places ? undefined : regionOf(finding) } }],
    fixes: (places ? [] : finding.fixes).map(fix => ({
      artifactChanges: [
        { artifactLocation, replacements: [{ deletedRegion: regionOf(fix), insertedContent: { text: fix.text } }] },
      ],
    })),
  }));
}

/** Parted by commas. */
export function renderSarifResults(result: Result): string {
  return toJson(resultsOf(result)).slice('['.length, -']'.length);
}

/** SARIF 2.1.0, for code scanning services: what stands before the results, and after them. */
export function sarifAround(results: readonly Result[], log: Log): [before: string, after: string] {
  const teamRules = new Map(results.flatMap(result => result.teamRules ?? []).map(rule => [rule.id, rule]));
  const rules = withDeclaredRules(RULES, [...teamRules.values()]).map(rule => ({
    id: rule.id,
    shortDescription: messageOf(rule.summary.en),
    defaultConfiguration: { level: LEVELS[rule.severity] },
  }));
  const toolExecutionNotifications = log.entries.map(entry => ({
    level: entry.isTrouble ? 'error' : 'note',
    message: messageOf(entry.message),
  }));
  const run = {
    tool: { driver: { name: 'bangla-lint', version, rules } },
    invocations: [{ executionSuccessful: !log.hasTrouble, toolExecutionNotifications }],
    columnKind: 'utf16CodeUnits',
    results: [],
  };
  const empty = toJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
  const place = empty.lastIndexOf('[]') + '['.length;
  return [empty.slice(0, place), `${empty.slice(place)}\n`];
}
