import { CodeActionKind, TextDocumentSyncKind, type ServerCapabilities } from 'vscode-languageserver/node';
import { limitMemos } from '../text/memo';
import { serveCodeActions, FIX_ALL_KIND } from './code-actions';
import { serveCommands } from './commands';
import { serveCompletion } from './completion';
import { pullsDiagnostics, serveDiagnostics } from './diagnostics';
import { serveHover } from './hover';
import { type Connect, openConnection } from './lifecycle';
import { reportProjectProblems } from './project-problems';
import { DIAGNOSTIC_SOURCE, DRAFT_KIND, LOOK_UP_KIND, READ_KIND, ServerCommand } from './protocol';
import { createServices, type Services } from './services';
import { serveStatus } from './status';

/** The default suits a short job. A server must stay small. */
const MEMO_ENTRIES = 5000;

/** Speaks LSP. Without `connect` that is on standard input and output, and the process ends when the input closes. */
export function startServer(connect?: Connect): void {
  limitMemos(MEMO_ENTRIES);
  const connection = openConnection(connect);
  connection.onInitialize(params => {
    const services = createServices(connection, params);
    for (const serve of [
      serveDiagnostics,
      serveHover,
      serveCompletion,
      serveCodeActions,
      serveCommands,
      serveStatus,
      reportProjectProblems,
    ])
      serve(services);
    return { capabilities: capabilitiesFor(services), serverInfo: { name: 'bangla-lint' } };
  });
  connection.listen();
}

function capabilitiesFor({ client }: Services): ServerCapabilities {
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, willSave: true, save: true },
    diagnosticProvider: pullsDiagnostics(client)
      ? { identifier: DIAGNOSTIC_SOURCE, interFileDependencies: false, workspaceDiagnostics: false }
      : undefined,
    hoverProvider: true,
    completionProvider: {},
    inlineCompletionProvider: true,
    codeActionProvider: client.takesActionLiterals
      ? {
          codeActionKinds: [
            CodeActionKind.QuickFix,
            CodeActionKind.RefactorRewrite,
            FIX_ALL_KIND,
            DRAFT_KIND,
            LOOK_UP_KIND,
            READ_KIND,
          ],
        }
      : true,
    executeCommandProvider: { commands: Object.values(ServerCommand), workDoneProgress: true },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
}
