import { describeFixes } from '../../linter/describe-fixes';
import { locateFindings } from '../../linter/located-finding';
import type { Result } from '../check/check-input';
import { printable } from '../../text/printable';
import { placedMessage } from './places';

const COMMANDS = { error: 'error', warning: 'warning', information: 'notice', hint: 'notice' } as const;

const escapeMessage = (text: string): string => printable(text).replaceAll('%', '%25');
const escapeProperty = (text: string): string => printable(text.replace(/[%:,\p{Cc}]/gu, encodeURIComponent));

/** Workflow commands, which GitHub Actions shows beside the lines of a pull request. */
export function renderGitHub(results: readonly Result[]): string {
  return results
    .flatMap(result =>
      locateFindings(result.text, result.findings).map(finding => {
        const { input, text, places } = result;
        // GitHub takes columns only within one line.
        const columns = finding.line === finding.endLine ? `,col=${finding.column},endColumn=${finding.endColumn}` : '';
        const lines = places ? '' : `,line=${finding.line},endLine=${finding.endLine}${columns}`;
        const place = `file=${escapeProperty(input.name)}${lines}`;
        const fixes = finding.fixes.length > 0 ? ` → ${describeFixes(text, finding)}` : '';
        return `::${COMMANDS[finding.severity]} ${place},title=bangla-lint ${finding.rule}::${escapeMessage(placedMessage(result, finding) + fixes)}\n`;
      }),
    )
    .join('');
}
