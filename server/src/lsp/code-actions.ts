import { CodeActionKind, type CodeAction, type CodeActionParams, type Command } from 'vscode-languageserver/node';
import { unlessCancelled } from './cancellation';
import type { Checked } from './checks';
import { spanOf } from './client';
import { certainFixes } from './commands/rewrite';
import { MESSAGES } from './messages';
import { ServerCommand } from './protocol';
import { commandAction, quickFixes } from './quick-fixes';
import type { Services } from './services';
import { touches } from './typing';

export const FIX_ALL_KIND = `${CodeActionKind.SourceFixAll}.banglaLint`;

/** A selection may cover a whole book; a menu cannot. */
const MAX_FINDINGS = 5;

export function serveCodeActions(services: Services): void {
  const { connection, client, checks } = services;
  connection.onCodeAction(async (params, token) => {
    const result = await unlessCancelled(token, checks.resultFor(params.textDocument.uri));
    const actions = result ? actionsFor(services, result, params) : [];
    return client.takesActionLiterals ? actions : actions.map(asCommand);
  });
}

function actionsFor({ client, typing }: Services, result: Checked, { range, context }: CodeActionParams): CodeAction[] {
  const { document, report, options } = result;
  const [{ uri }, messages, span] = [document, MESSAGES[options.language], spanOf(document, range)];
  const isNamed = (kind: string): boolean => context.only?.some((only) => `${kind}.`.startsWith(only && `${only}.`)) ?? false;
  const isWanted = (kind: string): boolean => !context.only || isNamed(kind);
  const findings = typing.visible(document, report.findings.filter((finding) => touches(finding, span))).slice(0, MAX_FINDINGS);
  const actions = isWanted(CodeActionKind.QuickFix) ? findings.flatMap((finding) => quickFixes(client, result, finding)) : [];

  // Fixing everything takes several checks. An editor that asks for it by name, as on save, needs the edit now; a menu can wait.
  if (isNamed(FIX_ALL_KIND)) {
    const fixes = certainFixes(result);
    if (fixes.length > 0) actions.push({ title: messages.fixAll, kind: FIX_ALL_KIND, edit: client.editOf(document, fixes) });
  } else if (isWanted(FIX_ALL_KIND) && findings.some(({ certain }) => certain)) {
    actions.push({ ...commandAction(messages.fixAll, ServerCommand.fixAll, { uri }), kind: FIX_ALL_KIND });
  }

  if (isWanted(CodeActionKind.RefactorRewrite) && (report.register === 'sadhu' || findings.some(({ rule }) => rule === 'register'))) {
    // Editors with a block cursor always select one character.
    const selection = span.end - span.start > 1 ? range : undefined;
    actions.push({ ...commandAction(messages.convert, ServerCommand.convertToCholito, { uri, range: selection }), kind: CodeActionKind.RefactorRewrite });
  }
  return actions;
}

function asCommand({ title, command, edit }: CodeAction): Command {
  return command ?? { title, command: ServerCommand.applyEdit, arguments: [{ edit }] };
}
