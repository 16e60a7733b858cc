import { CodeActionKind, type CodeAction } from 'vscode-languageserver/node';
import type { Finding } from '../linter/finding';
import { RULES } from '../rules';
import { hasBangla } from '../text/script';
import { overlaps, type Fix } from '../text/span';
import type { Checked } from './checks';
import { rangeOf, type Client } from './client';
import { diagnosticOf } from './diagnostics';
import { MESSAGES, type Messages } from './messages';
import { ServerCommand } from './protocol';

const ONE_WORD = /^[\p{Script=Bengali}\u200c\u200d]+$/u;
const MAX_TITLE_CONTEXT = 30;

/** The ways to mend a finding, best first, and then the ways to be rid of it. */
export function quickFixes(client: Client, result: Checked, finding: Finding): CodeAction[] {
  const diagnostics = [diagnosticOf(result.document, finding)];
  return [...mendings(client, result, finding), ...dismissals(result, finding)].map((action) => ({ ...action, kind: CodeActionKind.QuickFix, diagnostics }));
}

export function commandAction(title: string, command: ServerCommand, argument: object): CodeAction {
  return { title, command: { title, command, arguments: [argument] } };
}

function mendings(client: Client, { document, report, options }: Checked, finding: Finding): CodeAction[] {
  const [text, messages] = [document.getText(), MESSAGES[options.language]];
  const here = finding.fixes.map((fix, rank) => ({ title: titleOf(text, finding, fix, messages), edit: client.editOf(document, [fix]), isPreferred: rank === 0 }));
  const everywhere = finding.fixes.flatMap((fix, rank) => {
    const fixes = occurrences(text, report.findings, finding, fix);
    return fixes.length > 1 ? { title: messages.everywhere(here[rank].title, fixes.length), edit: client.editOf(document, fixes) } : [];
  });
  return [...here, ...everywhere];
}

/** Shows the underlined text as it will be. A change to spaces or marks alone is shown with the word before it. */
function titleOf(text: string, finding: Finding, fix: Fix, messages: Messages): string {
  let start = Math.min(finding.start, fix.start);
  const end = Math.max(finding.end, fix.end);
  if (!hasBangla(text.slice(start, end))) start -= /\S*$/.exec(text.slice(Math.max(0, start - MAX_TITLE_CONTEXT), start))?.[0].length ?? 0;
  const oneLine = (stretch: string): string => stretch.replace(/\s+/g, ' ').trim();
  const fixed = oneLine(text.slice(start, fix.start) + fix.text + text.slice(fix.end, end));
  return fixed ? messages.changeTo(fixed) : messages.remove(oneLine(text.slice(start, end)));
}

/** The same fix wherever the same rule underlines the same text. Where that text is not underlined, it may well be right. */
function occurrences(text: string, findings: readonly Finding[], chosen: Finding, fix: Fix): Fix[] {
  const describe = (finding: Finding, change: Fix): string => JSON.stringify([text.slice(finding.start, finding.end), text.slice(change.start, change.end), change.text]).normalize();
  const wanted = describe(chosen, fix);
  const fixes: Fix[] = [];
  for (const finding of findings) {
    const same = finding.rule === chosen.rule && finding.fixes.find((candidate) => describe(finding, candidate) === wanted);
    if (same && !fixes.slice(-1).some((previous) => overlaps(previous, same))) fixes.push(same);
  }
  return fixes;
}

function dismissals({ document, project, options }: Checked, finding: Finding): CodeAction[] {
  const messages = MESSAGES[options.language];
  const [{ uri }, { rule }, range] = [document, finding, rangeOf(document, finding)];
  const word = document.getText(range);
  const canAddWord = ONE_WORD.test(word) && RULES.some(({ id, lexical }) => id === rule && lexical);
  const hasFolder = project.root !== undefined;
  return [
    canAddWord && hasFolder && commandAction(messages.addToProject(word), ServerCommand.addWord, { uri, word, list: 'project' }),
    canAddWord && commandAction(messages.addToUser(word), ServerCommand.addWord, { uri, word, list: 'user' }),
    hasFolder && commandAction(messages.ignore, ServerCommand.ignoreFinding, { uri, rule, range }),
    hasFolder && commandAction(messages.disableRule(rule), ServerCommand.disableRule, { uri, rule }),
  ].filter((action) => action !== false);
}
