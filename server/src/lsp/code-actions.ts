import {
  CodeActionKind,
  type CodeAction,
  type CodeActionContext,
  type CodeActionParams,
  type Command,
  type Range,
} from 'vscode-languageserver/node';
import { touches, type Fix } from '../text/span';
import { runToEnd } from '../text/steps';
import { unlessCancelled } from './cancellation';
import type { Checked } from './open-document-checks';
import { spanOf } from './client';
import { certainFixes, conversions } from './commands/rewrite';
import { Drafts } from './drafts';
import { MESSAGES } from './messages';
import { ServerCommand } from './protocol';
import { commandAction, quickFixes } from './quick-fixes';
import { reviewActions } from './review';
import type { Services } from './services';
import { withDrafts } from './sources/draft-fixes';

export const FIX_ALL_KIND = `${CodeActionKind.SourceFixAll}.banglaLint`;

/** A selection may cover a whole book; a menu cannot. */
const MAX_FINDINGS = 5;

/** LSP has room for one selection; a client may add them all. */
type SelectionsParams = CodeActionParams & { readonly selections?: readonly Range[] };

const isNamed = ({ only }: CodeActionContext, kind: string): boolean =>
  only?.some(named => `${kind}.`.startsWith(named && `${named}.`)) ?? false;
const isWanted = (context: CodeActionContext, kind: string): boolean => !context.only || isNamed(context, kind);

export function serveCodeActions(services: Services): void {
  const { connection, client, checks, projects } = services;
  const drafts = new Drafts(services);
  connection.onCodeAction(async (params, token) => {
    const { uri } = params.textDocument;
    const fixesAll = isNamed(params.context, FIX_ALL_KIND);
    // What was ignored a moment ago must not be fixed on save.
    if (fixesAll) projects.refresh();
    const checked = await unlessCancelled(token, fixesAll ? checks.resultFor(uri) : checks.shownResultFor(uri));
    const result = checked && (await withDrafts(checked, params.range, drafts));
    const inReview = isWanted(params.context, CodeActionKind.QuickFix) ? await reviewActions(services, params) : [];
    const actions =
      inReview.length > 0
        ? inReview
        : [
            ...(result ? actionsFor(services, result, params) : []),
            ...(await drafts.actionsFor(params, kind => isWanted(params.context, kind))),
          ];
    if (client.takesActionLiterals) return actions;
    return actions.filter(({ edit }) => !edit || client.appliesEdits).map(asCommand);
  });
}

function actionsFor({ client, typing }: Services, result: Checked, params: SelectionsParams): CodeAction[] {
  const { document, report, options } = result;
  const { range, context } = params;
  const [{ uri }, messages, span] = [document, MESSAGES[options.language], spanOf(document, range)];
  const touched = typing.visible(
    document,
    report.findings.filter(finding => touches(finding, span)),
  );
  const actions = isWanted(context, CodeActionKind.QuickFix)
    ? touched.slice(0, MAX_FINDINGS).flatMap(finding => quickFixes(client, result, finding))
    : [];

  // Editors with a block cursor always select one character.
  const ranges = params.selections ?? (span.end - span.start > 1 ? [range] : []);
  const isPart = ranges.length > 0 && span.end - span.start < document.getText().length;
  // These take several checks, so a menu gets a command. One that is asked for by name, as on save, needs the edit now.
  const add = (title: string, kind: string, command: ServerCommand, fixesOf: () => readonly Fix[]): void => {
    if (client.appliesEdits && !(kind === FIX_ALL_KIND && isNamed(context, kind)))
      return void actions.push({ ...commandAction(title, command, { uri, ranges }), kind });
    const fixes = fixesOf();
    if (fixes.length > 0) actions.push({ title, kind, edit: client.editOf(document, fixes) });
  };
  if (isNamed(context, FIX_ALL_KIND) || (!context.only && touched.some(({ certain }) => certain)))
    add(isPart ? messages.fixSelection : messages.fixAll, FIX_ALL_KIND, ServerCommand.fixAll, () =>
      certainFixes(result, ranges),
    );
  if (
    isWanted(context, CodeActionKind.RefactorRewrite) &&
    (report.register === 'sadhu' || touched.some(({ rule }) => rule === 'register'))
  )
    add(messages.convert, CodeActionKind.RefactorRewrite, ServerCommand.convertToCholito, () =>
      runToEnd(conversions(result, ranges)),
    );
  return actions;
}

function asCommand({ title, command, edit }: CodeAction): Command {
  return command ?? { title, command: ServerCommand.applyEdit, arguments: [{ edit }] };
}
