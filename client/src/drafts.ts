import { CodeAction, CodeActionKind, CodeActionTriggerKind, commands, languages, type Disposable } from 'vscode';
import { formatOf, isCode } from '../../server/src/formats/detect';
import { DRAFT_KIND } from '../../server/src/lsp/protocol';
import { messages } from './messages';
import { Server } from './server';

export const DRAFT_COMMAND = 'banglaLint.draft';

/** Opens the editor's own menu on the server's drafts. If there are none, the menu gives the reason. */
export async function showDrafts(server: Server): Promise<void> {
  await server.start();
  await commands.executeCommand('editor.action.codeAction', { kind: DRAFT_KIND, apply: 'never' });
}

/** A window with no Bangla has no server to offer drafts, so this stands in for it. */
export function offerDraftsBeforeStart(server: Server): Disposable {
  const kind = CodeActionKind.Empty.append(DRAFT_KIND);
  return languages.registerCodeActionsProvider('*', {
    provideCodeActions(document, range, { triggerKind }) {
      const format = formatOf({ languageId: document.languageId, path: document.uri.path });
      if (server.wasStarted || triggerKind !== CodeActionTriggerKind.Invoke || !format || isCode(format) || !Server.serves(document)) return [];
      if (!/[A-Za-z]/.test(document.lineAt(range.start.line).text)) return [];
      const title = messages().draft;
      return [Object.assign(new CodeAction(title, kind), { command: { title, command: DRAFT_COMMAND } })];
    },
  }, { providedCodeActionKinds: [kind] });
}
