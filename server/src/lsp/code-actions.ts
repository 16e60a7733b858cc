import {
  CodeActionKind,
  LSPErrorCodes,
  ResponseError,
  type CodeAction,
  type CodeActionContext,
  type CodeActionParams,
  type Command,
  type Range,
} from 'vscode-languageserver/node';
import { firstPassOf } from '../linter/fix-all';
import { touches, type Fix } from '../text/span';
import type { Steps } from '../text/steps';
import { cancellationError, runInSlices, signalOf, unlessCancelled } from './cancellation';
import type { Checked } from './open-document-checks';
import { spanOf } from './client';
import { bijoyActions } from './commands/bijoy';
import { certainFixes, conversions, inRanges } from './commands/rewrite';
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
    const inReview = isWanted(params.context, CodeActionKind.QuickFix) ? await reviewActions(services, params) : [];
    const checked = await unlessCancelled(token, fixesAll ? checks.resultFor(uri) : checks.shownResultFor(uri));
    const result = checked && (await withDrafts(checked, params.range, drafts));
    const actions =
      inReview.length > 0
        ? inReview
        : [
            ...(result ? await actionsFor(services, result, params, signalOf(token)) : []),
            ...(isWanted(params.context, CodeActionKind.RefactorRewrite) ? await bijoyActions(services, params) : []),
            ...(await drafts.actionsFor(params, kind => isWanted(params.context, kind))),
          ];
    if (client.takesActionLiterals) return actions;
    return actions.filter(({ edit }) => !edit || client.appliesEdits).map(asCommand);
  });
}

/** A menu is asked for at every move of the cursor, so this is worked out once for each state of a document. */
const conversionsOf = new WeakMap<Checked, readonly Fix[]>();

async function actionsFor(
  { client, typing }: Services,
  result: Checked,
  params: SelectionsParams,
  signal: AbortSignal,
): Promise<CodeAction[]> {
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
  const offerCommand = (title: string, kind: string, command: ServerCommand): void =>
    void actions.push({ ...commandAction(title, command, { uri, ranges }), kind });
  const offerEdit = (title: string, kind: string, all: readonly Fix[]): void => {
    const fixes = inRanges(result, all, ranges);
    if (fixes.length > 0) actions.push({ title, kind, edit: client.editOf(document, fixes) });
  };

  // Fixing all takes several checks. Asked for by name, as on save, it needs them now. A menu gets a command, or else the first pass.
  const fixAll = isPart ? messages.fixSelection : messages.fixAll;
  if (isNamed(context, FIX_ALL_KIND))
    offerEdit(fixAll, FIX_ALL_KIND, await rewrite(result, certainFixes(result, []), signal));
  else if (!context.only && touched.some(({ certain }) => certain)) {
    if (client.appliesEdits) offerCommand(fixAll, FIX_ALL_KIND, ServerCommand.fixAll);
    else offerEdit(fixAll, FIX_ALL_KIND, firstPassOf(report.findings));
  }

  const { RefactorRewrite } = CodeActionKind;
  if (
    isWanted(context, RefactorRewrite) &&
    (report.register === 'sadhu' || touched.some(({ rule }) => rule === 'register'))
  ) {
    if (client.appliesEdits) offerCommand(messages.convert, RefactorRewrite, ServerCommand.convertToCholito);
    else {
      const fixes = conversionsOf.get(result) ?? (await rewrite(result, conversions(result, []), signal));
      conversionsOf.set(result, fixes);
      offerEdit(messages.convert, RefactorRewrite, fixes);
    }
  }
  return actions;
}

/** Works out edits while other requests are served. One of those may change the text, for which they would be wrong. */
async function rewrite(
  { document }: Checked,
  steps: Steps<readonly Fix[]>,
  signal: AbortSignal,
): Promise<readonly Fix[]> {
  const text = document.getText();
  function* whileUnchanged(): Steps<readonly Fix[]> {
    for (; document.getText() === text; yield) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    throw new ResponseError(LSPErrorCodes.ContentModified, 'The text has changed.');
  }
  return runInSlices(whileUnchanged(), signal).catch((error: unknown) => {
    throw signal.aborted ? cancellationError() : error;
  });
}

function asCommand({ title, command, edit }: CodeAction): Command {
  return command ?? { title, command: ServerCommand.applyEdit, arguments: [{ edit }] };
}
